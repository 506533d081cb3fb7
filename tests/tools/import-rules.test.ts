import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { ESLint } from 'eslint';
import ts from 'typescript-eslint';
import { afterAll, expect, it } from 'vitest';
import { importRules } from '../../tools/checks/import-rules.mjs';

const PATHS = 'import-x/no-restricted-paths';
const CASES = [
  ['routes/one/a.ts', "import '../two/b';", PATHS],
  ['routes/two/b.ts', "import '../../src/ui/c'; import 'react';"],
  ['routes/two/past-kit.ts', "import { Button } from '../../src/ui/button';", 'no-restricted-imports'],
  ['routes/two/not-in-kit.ts', "import { Spinner } from '../../src/ui/button';"],
  ['src/ui/c.ts', "import '../contract/d';"],
  ['src/contract/d.ts', "import 'superstruct';"],
  ['src/contract/up.ts', "import '../ui/c';", PATHS],
  ['src/contract/dom.ts', 'document.title;', 'no-restricted-globals'],
  ['src/contract/node.ts', "import 'node:fs';", 'no-restricted-imports'],
  ['src/shell/area.ts', "import('../../routes/two/b');", PATHS],
  ['src/session/state.ts', "import '../http/client';"],
  ['src/session/shows.ts', "import '../ui/c';", PATHS],
  ['src/session/routes.ts', "import 'preact-iso/router';", 'no-restricted-imports'],
  ['src/http/upward.ts', "import('../session/state');", PATHS],
  ['src/ui/customer.ts', "import '../session/state';", PATHS],
  ['src/unlisted/e.ts', "import '../session/state'; import '../ui/c';"],
  ['src/shell/unlisted.ts', "import '../unlisted/e';", PATHS],
  ['src/ui/hooks.ts', "import 'preact/hooks';", 'no-restricted-imports'],
  ['src/ui/count.ts', 'export let count = 0;', 'import-x/no-mutable-exports'],
  ['src/ui/fetch.ts', "fetch('/');", 'no-restricted-globals'],
  ['src/ui/window.ts', "window.fetch('/');", 'no-restricted-properties'],
  ['src/ui/wretch.ts', "import 'wretch';", 'no-restricted-imports'],
  ['src/ui/host.ts', "window.HostApp.postMessage('');", 'no-restricted-properties'],
  ['src/http/client.ts', "import 'wretch'; fetch('/');"],
  ['src/ui/hen.ts', "import { egg } from './egg'; export const hen = egg;", 'import-x/no-cycle'],
  ['src/ui/egg.ts', "import { hen } from './hen'; export const egg = hen;", 'import-x/no-cycle'],
  ['server/good.ts', "import '../src/contract/d';"],
  ['server/bad.ts', "import '../src/ui/c';", PATHS],
  ['server/platform/base.ts', 'export type Base = 1;'],
  ['server/platform/up.ts', "import type { Order } from '../orders/order';", PATHS],
  ['server/platform/root.ts', "import '../good';", PATHS],
  [
    'server/platform/a/hen.ts',
    "import type { Egg } from '../b/egg'; export type Hen = Egg[];",
    'import-x/no-cycle',
  ],
  [
    'server/platform/b/egg.ts',
    "import type { Hen } from '../a/hen'; export type Egg = Hen[];",
    'import-x/no-cycle',
  ],
  ['server/orders/order.ts', "import '../platform/base'; export type Order = 1;"],
  ['server/orders/seller.ts', "import '../sellers/shop/cart';", PATHS],
  ['server/features/commission/wallet.ts', "import '../../orders/order';"],
  ['server/features/commission/back.ts', "import '../blog/article';", PATHS],
  ['server/features/blog/article.ts', "import '../commission/wallet';"],
  ['server/features/blog/seller.ts', "import '../../sellers/shop/cart';", PATHS],
  ['server/sellers/subscription/plan.ts', "import '../../features/blog/article';"],
  ['server/sellers/subscription/shop.ts', "import '../shop/cart';", PATHS],
  ['server/sellers/shop/cart.ts', "import '../subscription/plan';"],
  ['server/staff/page.ts', "import '../sellers/shop/cart';"],
  ['server/staff/operator.ts', "import '../operator/call';", PATHS],
  ['server/operator/call.ts', "import '../staff/page';"],
  ['server/operator/sample.ts', "import('../sandbox/sample');", PATHS],
  ['server/sandbox/sample.ts', "import '../operator/call';"],
  ['server/lazy.ts', "import('./sandbox/sample');"],
  ['server/eager.ts', "import './sandbox/sample';", 'no-restricted-imports'],
  ['simulator/bad.ts', "import '../server/good';", PATHS],
  ['tools/good.mjs', "import '../server/good'; import '../src/contract/d';"],
];

const root = realpathSync(mkdtempSync(join(tmpdir(), 'import-rules-')));
for (const [file, code] of [...CASES, ['tsconfig.json', '{}']]) {
  mkdirSync(dirname(join(root, file)), { recursive: true });
  writeFileSync(join(root, file), code);
}
const eslint = new ESLint({
  cwd: root,
  overrideConfigFile: true,
  overrideConfig: [ts.configs.base, ...importRules(root)],
});
afterAll(() => rmSync(root, { recursive: true }));

it.each(CASES)('judges %s: %s', async (file, _code, ...broken) => {
  const [{ messages }] = await eslint.lintFiles(file);
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(broken);
});
