import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { defaultSettings } from '../../src/contract/default-settings';
import { menuSections } from '../../src/side-menu/entries';
import { nodeProblem } from '../../tools/node-version.mjs';
import { readRouteTable } from '../../tools/pages/route-table';
import { checkSettings, TAKEN } from '../../tools/settings/check-settings';
import { loadSettings } from '../../tools/settings/load-settings';
import { MENU_IDS } from '../../tools/settings/rules';

function settingsFile(files) {
  const folder = mkdtempSync(join(tmpdir(), 'telco-webview-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return join(folder, 'settings.json');
}

test.each([{}, defaultSettings])('nothing, and the defaults written out, are the defaults', (value) => {
  expect(checkSettings(value)).toEqual({ settings: defaultSettings, problems: [] });
});

test('a file holds only what differs, and habits are forgiven', () => {
  const { settings, problems } = checkSettings({
    names: { svc: 'guard' },
    api: { auth: '/id/' },
    environments: { production: { api: ' HTTPS://Api.Example.com:443/ ' } },
    menu: { blog: false },
    allowedOrigins: ['MyApp://'],
    links: { installer: 'myapp://open' },
  });
  expect(problems).toEqual([]);
  expect(settings).toMatchObject({
    names: { svc: 'guard', operator: 'telco' },
    api: { auth: '/id' },
    allowedOrigins: ['myapp://'],
    environments: { production: { api: 'https://api.example.com', domain: '' } },
    menu: { blog: false },
  });
});

test.each([
  [[], 'The file must be an object'],
  [{ allowed_origin: [] }, 'allowed_origin is not a setting. Did you mean "allowedOrigins"?'],
  [{ brand: { font: 'x' } }, 'brand.font is not a setting. The keys here are: provider,'],
  [{ brand: { hotline: 19000000 } }, 'brand.hotline must be a phone number in quotes'],
  [{ names: { operator: 'My Telco' } }, 'names.operator must be lower-case letters'],
  [{ names: { shop: 'ctv' } }, 'names.shop cannot be "ctv"'],
  [{ names: { tv: 'game' } }, 'each needs its own name'],
  [{ api: { auth: 'api/auth' } }, 'api.auth must be a path such as'],
  [{ allowedOrigins: 'https://example.com' }, 'allowedOrigins must be a list'],
  [{ allowedOrigins: ['https://example.com; script-src *'] }, 'allowedOrigins.0 must be an origin'],
  [
    { environments: { production: { api: 'api.example.com' } } },
    'environments.production.api must be an origin',
  ],
  [{ allowedOrigins: ['https://example.com:80800'] }, 'allowedOrigins.0 must be an origin'],
  [{ environments: { production: { domain: 'http://10.0.0.256' } } }, 'production.domain must be an origin'],
  [{ api: { ocr: 'https://example.com:80800/ocr' } }, 'api.ocr must be a path'],
  [{ links: { installer: 'https://example.com:80800/app' } }, 'links.installer must be a full address'],
  [{ links: { installer: '/user-guide' } }, 'where the product can be downloaded'],
  [{ links: { installer: 'javascript:alert(1)' } }, 'links.installer must be a full address'],
  [{ allowedOrigins: ['javascript://'] }, 'allowedOrigins.0 must be an origin'],
  [{ links: { installer: '//other.example' } }, 'links.installer must be a full address'],
  [{ bridge: { ios: 'Host App' } }, 'bridge.ios must be a JavaScript name'],
  [{ idempotencyKey: 'false' }, 'idempotencyKey must be true or false'],
  [{ menu: { blogs: false } }, 'menu.blogs is not a setting. Did you mean "blog"?'],
  [{ menu: { blog: true } }, 'menu.blog must be'],
  [
    { stagingHosts: ['a.example'], environments: { production: { domain: 'https://a.example' } } },
    'stagingHosts lists',
  ],
])('%j names its key and the fix', (value, message) => {
  expect(checkSettings(value).problems).toEqual([expect.stringContaining(message)]);
});

test("the check knows the side menu's ids, and every fixed first segment of a route", () => {
  const entries = menuSections(defaultSettings).flat();
  expect(MENU_IDS).toEqual(
    entries.flatMap(({ id, nested = [] }) => [id, ...nested.map((entry) => entry.id)]),
  );
  const routes = readRouteTable(process.cwd()).flatMap(({ views }) => Object.values(views));
  const fixed = routes.flatMap((route) => /^\/([\w-]+)(?:\/|$)/.exec(route)?.[1] ?? []);
  expect(fixed.filter((segment) => !TAKEN.includes(segment))).toEqual([]);
});

test('the terms are read from beside the file, as Windows saves both', async () => {
  const file = settingsFile({
    'settings.json': '\ufeff{"terms": "terms.txt"}',
    'terms.txt': '\ufeff# Điều 1\r\nNội dung\r\n',
  });
  expect(await loadSettings(file)).toEqual({ settings: defaultSettings, terms: '# Điều 1\nNội dung' });
});

test.each([
  [{}, 'there is no such file'],
  [{ 'settings.json': '{\n"names": {},\n}' }, 'not valid JSON on line 3'],
  [{ 'settings.json': '{"terms": "gone.txt"}' }, /^terms must name a text file.*gone.txt/],
  [{ 'settings.json': '{"a": 1, "b": 2}' }, /a is not a setting.*\n.*b is not a setting/],
])('file problem %# is explained', (files, message) =>
  expect(loadSettings(settingsFile(files))).rejects.toThrow(message),
);

test('too old a Node gets one line', () => {
  for (const version of ['12.22.0', '18.20.4', '20.18.3'])
    expect(nodeProblem(version)).toMatch(/^.*needs Node 20.19.*$/);
  for (const version of ['20.19.0', '20.20.2', '22.1.0']) expect(nodeProblem(version)).toBeUndefined();
});
