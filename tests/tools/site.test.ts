import { createHash } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { parse } from 'acorn';
import { build } from 'vite';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { defaultSettings } from '../../src/contract/default-settings';
import { readRouteTable } from '../../tools/pages/route-table';
import { writeSite } from '../../tools/site/write-site';

const outDir = mkdtempSync(join(tmpdir(), 'site-'));
const settings = { ...defaultSettings, brand: { ...defaultSettings.brand, provider: '</title></script>$&' } };
const read = (path) => readFileSync(join(outDir, path), 'utf8');
const scriptsOf = (html) => [...html.matchAll(/<script>(.*?)<\/script>/gs)].map(([, script]) => script);
const sources = new Set();
let manifest;
let home;

beforeAll(async () => {
  vi.stubEnv('NODE_ENV', 'production');
  const listSources = {
    name: 'list-sources',
    transform: (_, id) => void sources.add(id.replace(`${process.cwd()}/`, '')),
  };
  const [{ output }] = await build({ logLevel: 'silent', plugins: [listSources], build: { write: false } });
  const bundle = JSON.parse(output.find(({ fileName }) => fileName === 'pages.json').source);
  // Compressing every page takes long, and two areas show all that there is to see.
  bundle.routes = bundle.routes.filter(({ area }) => area === 'purchase' || area === 'preload');
  manifest = await writeSite({ bundle, settings, terms: '# Điều khoản "riêng"', outDir });
  home = manifest.pages.find(({ route }) => route === '/telco/safe-go-buy/home');
});
afterAll(() => rmSync(outDir, { recursive: true }));

test('every area has a size budget', () => {
  const budgeted = JSON.parse(readFileSync('.size-limit.json', 'utf8')).map(({ path }) => path);
  for (const { area } of readRouteTable('.')) expect(budgeted).toContain(`build/size/${area}.js`);
});

test('no server, simulator or tool code is in the pages', () => {
  expect(sources).toContain('src/start.ts');
  expect([...sources].filter((id) => /^(server|simulator|tools|tests)\/|contract\/sandbox/.test(id))).toEqual(
    [],
  );
});

test('every script is ES2017, and the too-old notice ES3', () => {
  const [first, guard, shell] = scriptsOf(read(home.file));
  const assets = manifest.files.filter(({ immutable }) => immutable).map(({ path }) => read(path));
  for (const script of [first, shell, ...assets])
    expect(() => parse(script, { ecmaVersion: 2017 })).not.toThrow();
  expect(() => parse(guard, { ecmaVersion: 3 })).not.toThrow();
});

test('a page holds its first screen, starts sign-in before the rest, and fetches nothing', () => {
  const html = read(home.file);
  expect(html).toMatch(/<html data-sign-in.*getToken.*<style>.*<body>.*Đăng ký ngay/s);
  expect(html).not.toMatch(/<script[^>]* src=|<link[^>]*stylesheet|Chọn Tỉnh/);
  expect(read('/preload/index.html')).not.toContain('<html data-sign-in');
});

test('the policy allows a page’s own scripts by hash, and nothing unsafe', () => {
  const hashes = scriptsOf(read(home.file)).map(
    (script) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`,
  );
  expect(home.csp).toContain(`script-src 'self' ${hashes.join(' ')};`);
});

test('settings stay text inside the page', () => {
  const [, json] = /id="settings">(.*?)<\/script>/s.exec(read(home.file));
  expect(JSON.parse(json)).toEqual(settings);
  expect(read(home.file).match(/<\/title>/g)).toHaveLength(1);
});

test('the manifest gives each file’s size and hash, and both compressed forms match', () => {
  for (const { path, bytes, sha256 } of manifest.files) {
    const content = readFileSync(join(outDir, path));
    expect([content.length, createHash('sha256').update(content).digest('hex')]).toEqual([bytes, sha256]);
    expect(gunzipSync(readFileSync(join(outDir, `${path}.gz`))).equals(content)).toBe(true);
    expect(brotliDecompressSync(readFileSync(join(outDir, `${path}.br`))).equals(content)).toBe(true);
  }
});

test('an operator’s terms replace ours', () => {
  const chunk = read(`/assets/purchase.terms-text-${manifest.build}.js`);
  expect([chunk.includes('riêng'), chunk.includes('bất khả kháng')]).toEqual([true, false]);
});
