import { createHash } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { brotliDecompressSync, constants, gunzipSync } from 'node:zlib';
import { parse } from 'acorn';
import { JSDOM } from 'jsdom';
import { build } from 'vite';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { sourceFinder } from '../../server/platform/site/source-maps';
import { defaultSettings } from '../../src/contract/default-settings';
import { writeSite } from '../../tools/site/write-site';

const outDir = mkdtempSync(join(tmpdir(), 'site-'));
const settings = {
  ...defaultSettings,
  brand: { ...defaultSettings.brand, provider: '</title>\n</script>$&', product: '<b>Mẫu\n$&' },
};
const read = (path) => readFileSync(join(outDir, path), 'utf8');
const scriptsOf = (html) => [...html.matchAll(/<script>(.*?)<\/script>/gs)].map(([, script]) => script);
const sources = new Set();
let manifest;
let built;
let home;

/** An area that uses a React library and one of two entries of the contract. It takes the place of `health`. */
const SAMPLE = {
  'routes/health/screens.tsx': `
    import { QueryClient, useQuery } from '@tanstack/react-query';
    import { usedCall } from '../../src/contract/sample-calls.ts';
    const client = new QueryClient();
    function Sample() {
      const { data } = useQuery({ queryKey: ['sample'], queryFn: async () => usedCall.event }, client);
      return <div>{data}</div>;
    }
    export const screens = { root: Sample, operator: Sample };`,
  'src/contract/sample-calls.ts': `
    import { string, type } from 'superstruct';
    import { defineCall } from './call';
    import { list } from './fields';
    const Row = type({ unused_field: string() });
    export const usedCall = defineCall({ event: 'used_event', request: type({}) });
    export const unusedCall = defineCall({ event: 'unused_event', answer: list(type({ ...Row.schema })) });`,
};
const sampleArea = {
  name: 'sample-area',
  resolveId: (id) =>
    id.endsWith('/sample-calls.ts') ? join(process.cwd(), 'src/contract/sample-calls.ts') : null,
  load: (id) => SAMPLE[relative(process.cwd(), id)],
};

beforeAll(async () => {
  vi.stubEnv('NODE_ENV', 'production');
  const listSources = {
    name: 'list-sources',
    transform: (_, id) => void sources.add(id.replace(`${process.cwd()}/`, '')),
  };
  const plugins = [listSources, sampleArea];
  const [{ output }] = await build({ logLevel: 'silent', plugins, build: { write: false } });
  built = (name) => JSON.parse(output.find(({ fileName }) => fileName === name).source);
  const bundle = built('pages.json');
  // Compressing every page takes long, and three areas show all that there is to see.
  bundle.routes = bundle.routes.filter(({ area }) => ['purchase', 'preload', 'health'].includes(area));
  manifest = await writeSite({ bundle, settings, terms: '# Điều khoản\u2028"riêng"\u2029.', outDir });
  home = manifest.pages.find(({ route }) => route === '/telco/safe-go-buy/home');
});
afterAll(() => rmSync(outDir, { recursive: true }));

test('no server, simulator or tool code is in the pages', () => {
  expect(sources).toContain('src/start.ts');
  expect([...sources].filter((id) => /^(server|simulator|tools|tests)\/|contract\/sandbox/.test(id))).toEqual(
    [],
  );
});

test('every script is ES2017, and the too-old notice ES3', () => {
  const [first, earlyTap, guard, ...rest] = scriptsOf(read(home.file));
  const assets = manifest.files.filter(({ path }) => path.endsWith('.js')).map(({ path }) => read(path));
  for (const script of [earlyTap, first, ...rest, ...assets])
    expect(() => parse(script, { ecmaVersion: 2017 })).not.toThrow();
  expect(() => parse(guard, { ecmaVersion: 3 })).not.toThrow();
});

test('a page holds its first screen, starts sign-in before its code, and fetches nothing', () => {
  const history = read('/telco/safe-go-buy/history/index.html');
  expect(history).toMatch(/<html data-sign-in.*getToken.*<style>.*<body>.*Ngày tạo/s);
  const html = read(home.file);
  expect(html).toMatch(
    /<html data-sign-in.*<style>.*<body>.*>Đăng ký ngay<\/button>.*getToken.*Đăng ký ngay/s,
  );
  expect(html).not.toMatch(/<script[^>]* src=|<link[^>]*stylesheet|Chọn Tỉnh/);
  expect(read('/preload/index.html')).not.toContain('<html data-sign-in');
});

test('the first script holds no library', () => {
  const { sources: first } = built('source-maps.json').maps.start;
  expect(first.filter((source) => source.startsWith('node_modules/'))).toEqual([]);
});

test('the policy allows a page’s own scripts by hash, and nothing unsafe', () => {
  const hashes = scriptsOf(read(home.file)).map(
    (script) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`,
  );
  expect(home.csp).toContain(`script-src 'self' ${hashes.join(' ')};`);
});

test('home’s markup has the operator’s settings, as text, within the first 14 kB', () => {
  const sent = readFileSync(join(outDir, `${home.file}.gz`)).subarray(0, 14_000);
  const { document } = new JSDOM(gunzipSync(sent, { finishFlush: constants.Z_SYNC_FLUSH }).toString()).window;
  expect(document.querySelector('h1').textContent).toBe(settings.brand.product);
  expect(document.querySelector('footer').textContent).toBe('Quản lýĐăng ký ngay');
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
  const chunk = read(`/assets/terms-text-${manifest.build}.js`);
  expect([chunk.includes('riêng'), chunk.includes('bất khả kháng')]).toEqual([true, false]);
});

test('a React library that reads process.env.NODE_ENV works in a built area', async () => {
  const { window } = new JSDOM(read('/health/index.html'), {
    url: 'http://localhost/health',
    runScripts: 'dangerously',
    pretendToBeVisual: true,
  });
  await expect
    .poll(() => window.document.querySelector('#app').textContent, { timeout: 10_000 })
    .toBe('used_event');
  window.close();
});

test('entries and shapes of the contract that no page uses are left out', () => {
  const code = JSON.stringify(built('pages.json').chunks);
  expect(code).toContain('used_event');
  expect(code).not.toMatch(/unused_(event|field)/);
});

test('a place in a page or an asset leads back to its source, and no map is served', () => {
  const findSource = sourceFinder(built('source-maps.json'), settings.names);
  const flow = `/assets/purchase.flow-${manifest.build}.js`;
  for (const [path, file, text] of [
    [home.route, home.file, 'DOMContentLoaded'],
    [home.route, home.file, 'Không tìm thấy trang'],
    [home.route, home.file, 'Khảo sát trải nghiệm'],
    ['/no/such/page', '/index.html', 'Không tìm thấy trang'],
    [flow, flow, 'Gói hiện tại đã ngừng cung cấp'],
  ]) {
    const before = read(file).slice(0, read(file).lastIndexOf(text)).split('\n');
    const position = { path, line: before.length, column: before.at(-1).length + 1 };
    const found = findSource(manifest.build, position);
    expect(readFileSync(found.path, 'utf8').split('\n')[found.line - 1]).toContain(text);
    expect(findSource('0123456789', position)).toBeUndefined();
  }
  expect(manifest.files.filter(({ path }) => /\/\/# sourceMappingURL|"mappings":/.test(read(path)))).toEqual(
    [],
  );
});
