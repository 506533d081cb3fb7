import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { defaultSettings } from '../../src/contract/default-settings';
import { scriptProblems } from '../../tools/areas/check-scripts';
import { ownRoutes } from '../../tools/areas/own-routes';
import { PAGE_IMPORTS } from '../../tools/areas/packages';
import { loadSettings } from '../../tools/settings/load-settings';

const root = resolve('.');

function folderWith(files, areas = ['gifts']) {
  mkdirSync('.cache', { recursive: true });
  const folder = realpathSync(mkdtempSync('.cache/own-areas-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return { root, own: { folder, areas } };
}

test('a script is told, line by line, what the oldest engines lack', { timeout: 120_000 }, () => {
  const lines = [
    ["'1'.padStart(2);", 'Chromium 56 lacks padStart'],
    ['Promise.resolve().finally(() => 1);', 'Chromium 56 lacks finally'],
    ['new AbortController();', 'Chromium 56 lacks AbortController'],
    ['structuredClone({});', 'Chromium 56 lacks structuredClone'],
    ['window.visualViewport;', 'Chromium 56 lacks visualViewport'],
    ['navigator.clipboard;', 'Chromium 56 lacks clipboard'],
    ['document.body.replaceChildren();', 'Chromium 56 lacks replaceChildren'],
    ['crypto.randomUUID();', 'Chromium 56 lacks randomUUID'],
    ["URL.canParse('');", 'Chromium 56 lacks canParse'],
    ['requestIdleCallback(() => 1);', 'iOS 12 lacks requestIdleCallback'],
    ['globalThis.Object;', 'Chromium 56 lacks globalThis'],
    ['/(?<=a)b/;', 'Chromium 56 has no lookbehind'],
    ['/(?<name>a)/;', 'Chromium 56 cannot read this'],
    ["const count: number = '';", 'is not assignable'],
    ["if ('ResizeObserver' in window) new ResizeObserver(() => 1).disconnect();"],
    ["let signal: AbortSignal; queueMicrotask(() => document.querySelector('a')?.classList.add('b'));"],
    ["setTimeout(() => localStorage.getItem(location.href), scrollY); new URL('').searchParams.get('a');"],
  ];
  const sources = folderWith({
    'areas/gifts/a.ts': lines.map(([code]) => code).join('\n'),
    'areas/gifts/b.js': 'export const first = (list) => list[0] + [[1]].flat();',
    'areas/gifts/c.ts': 'export const screens = { list: () => null };',
    'areas/gifts/a.test.ts': "import 'vitest'; '1'.padEnd(2);",
  });
  expect(
    scriptProblems(sources, [{ module: 'areas/gifts/c.ts', views: { list: '/a', item: '/b' } }]),
  ).toEqual([
    ...lines.flatMap(([, said], index) =>
      said ? [expect.stringMatching(`^areas/gifts/a.ts:${index + 1} .*${said}`)] : [],
    ),
    expect.stringContaining('areas/gifts/b.js:1 Chromium 56 lacks flat'),
    expect.stringContaining('areas/gifts/c.ts:1 routes.json names the view "item"'),
  ]);
});

test.each([
  [{ views: { a: '/{shop}/cart' } }, 'already a route of the area "shop"'],
  [{ views: { a: '/billing' } }, 'already a route of the area "slip"'],
  [{ views: { a: '/ctv/:id?' } }, 'already a route of the area "collaborator"'],
  [{ views: { a: '/staff/gifts' } }, "an address of the server's own"],
  [{ views: { a: '/' } }, "an address of the server's own"],
  [{ views: { a: '/../gifts' } }, 'may hold only'],
  [{ views: { a: '/{nothing}/gifts' } }, 'may hold only'],
  [{ views: { a: 'gifts' } }, 'areas/gifts/routes.json must list'],
  [{ module: 'other.tsx' }, 'There is no file areas/gifts/other.tsx'],
])('the route %j is refused', (change, message) => {
  const entry = { module: 'screens.tsx', views: { a: '/gifts' }, ...change };
  const sources = folderWith({
    'areas/gifts/routes.json': JSON.stringify([entry]),
    'areas/gifts/screens.tsx': '',
  });
  expect(() => ownRoutes(sources, defaultSettings)).toThrow(message);
});

test.each([
  [{}, ['bills', 'gifts']],
  [{ areas: ['purchase', 'gifts'] }, ['gifts']],
  [{ areas: ['purchase'] }, undefined],
])('the settings %j switch on the own areas %j', async (settings, areas) => {
  const { own } = folderWith({
    'settings.json': JSON.stringify(settings),
    'areas/gifts/routes.json': '[]',
    'areas/bills/routes.json': '[]',
    'areas/notes/read-me.txt': '',
  });
  expect((await loadSettings(join(own.folder, 'settings.json'))).own?.areas).toEqual(areas);
});

const textsIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => readFileSync(join(folder, name), 'utf8'));

test('an operator installs every library that the pages import', () => {
  const imported = ['src', 'routes', 'worker']
    .flatMap(textsIn)
    .flatMap((text) =>
      Array.from(text.matchAll(/(?:from |import[ (])'([@\w][\w./-]*)'/g), ([, name]) => name),
    );
  const provided = [...PAGE_IMPORTS, 'react', 'react-dom', 'telco-webview/kit'];
  expect(imported.filter((name) => !provided.includes(name))).toEqual([]);
});

test("the guide describes each of the kit's names", () => {
  const guide = readFileSync('docs/areas.md', 'utf8');
  const names = ['src/kit.ts', 'tests/support/testing.ts']
    .flatMap((file) => readFileSync(file, 'utf8').match(/(?<=^export (type )?\{)[^}]+/gm))
    .flatMap((list) => list.replaceAll('type F', 'F').match(/\w+/g));
  expect(names.filter((name) => !RegExp(`\`${name}\\b`).test(guide))).toEqual([]);
});
