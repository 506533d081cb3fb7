import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { mail } from '../../server/platform/outbox/mail';
import { readConfig } from '../../server/platform/config';
import { colorProblem, contrast, paletteOf } from '../../src/contract/rules/palette';
import { checkSettings } from '../../tools/settings/check-settings';
import { loadSettings } from '../../tools/settings/load-settings';
import { withLogoFile } from '../../tools/site/brand';
import { startMailServer } from '../support/receivers';

const svg = (inside = '') => `<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg">${inside}</svg>`;
const PNG = Buffer.from('89504e470d0a1a0a', 'hex');

function withLogo(content) {
  const folder = mkdtempSync(join(tmpdir(), 'telco-webview-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  if (content) writeFileSync(join(folder, 'logo'), content);
  writeFileSync(
    join(folder, 'settings.json'),
    JSON.stringify({ brand: { provider: 'Telco', logo: 'logo', color: '#f37021' } }),
  );
  return loadSettings(join(folder, 'settings.json'));
}

test('contrast is the standard’s: 21 at most, and #767676 is the lightest grey to read on white', () => {
  const ratios = ['#000000', '#767676', '#777777'].map((color) => contrast(color, '#ffffff').toFixed(2));
  expect(ratios).toEqual(['21.00', '4.54', '4.48']);
});

test('any colour that is accepted gives readable text on every ground', () => {
  const color = fc.noBias(fc.nat(0xffffff)).map((value) => `#${value.toString(16).padStart(6, '0')}`);
  const readable = fc.property(color, (given) => {
    fc.pre(!colorProblem(given));
    const { primary, onPrimary, shade, ink, soft } = paletteOf(given);
    const inkOn = ['#ffffff', '#f3f5fa', '#f2f4f7', '#f4f4f4', soft].map((ground) => contrast(ink, ground));
    expect(
      Math.min(contrast(onPrimary, primary), contrast(onPrimary, shade), ...inkOn),
    ).toBeGreaterThanOrEqual(4.5);
    expect(contrast(primary, given)).toBeLessThan(1.16);
  });
  fc.assert(readable, { seed: 2030, numRuns: 1000 });
});

test.each([
  ['#0a7d33', '#0a7d33', '#ffffff'],
  [' #F37021 ', '#f37021', '#000000'],
  ['#c00', '#cc0000', '#ffffff'],
  ['#ee0033', '#ec0032', '#ffffff'],
])('%j becomes %s under %s text', (color, primary, onPrimary) => {
  const { settings, problems } = checkSettings({ brand: { color } });
  expect([problems, paletteOf(settings.brand.color)]).toMatchObject([[], { primary, onPrimary }]);
});

test.each([
  [{ brand: { color: '#ffff00' } }, /brand.color #ffff00 is too pale: its contrast with white is 1.07/],
  [{ brand: { color: 'red;}' } }, /brand.color must be a colour such as "#4564ed"/],
  [{ home: { benefits: Array(6).fill('Mẫu') } }, /home.benefits must be a list of at most 5/],
  [{ home: { tagline: '' } }, /home.tagline must be text/],
])('%j is refused with the reason', (value, reason) => {
  expect(checkSettings(value).problems).toEqual([expect.stringMatching(reason)]);
});

test.each([
  [svg(), 'svg'],
  [PNG, 'png'],
])('a logo becomes a file of the site, whatever its name (%#)', async (content, extension) => {
  const { settings, logo } = withLogoFile((await withLogo(content)).settings);
  expect(settings.brand.logo).toMatch(new RegExp(`^/assets/logo-\\w+\\.${extension}$`));
  expect(logo).toEqual([settings.brand.logo, Buffer.from(content)]);
});

test.each([
  ['is missing', undefined, /there is no such file/],
  ['is no picture', 'hello', /is none of these/],
  ['is too large', svg(' '.repeat(100_000)), /has 101 kB/],
  ['holds a script', svg('<g onload="alert(1)"/>'), /holds a script/],
])('a logo that %s is refused', async (_, content, reason) => {
  await expect(withLogo(content)).rejects.toThrow(new RegExp(`^brand.logo must name .*${reason.source}`));
});

test('mail has the colour, and the logo unless it is an SVG', async () => {
  const receiver = await startMailServer();
  onTestFinished(() => receiver.close());
  const body = JSON.stringify({ to: 'mau@example.com', title: 'Mẫu', body: '', facts: [] });
  for (const logo of [PNG, svg()]) {
    const { settings } = await withLogo(logo);
    await mail.send({ message_id: '1', body }, { settings, config: readConfig(receiver.env, false) });
  }
  const [withPng, withSvg] = receiver.mails.map(({ raw }) => raw.replace(/=\r\n/g, ''));
  expect(withPng).toMatch(/solid #f37021[^]*src=3D"cid:[^]*Content-Type: image\/png/);
  expect(withSvg).toMatch(/>Telco<\/p>/);
});
