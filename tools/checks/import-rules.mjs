// Imports run one way: routes → src → src/contract. These are the ESLint rules that hold them to it.
import { existsSync, readdirSync } from 'node:fs';
import { builtinModules } from 'node:module';
import { join } from 'node:path';
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript';
import { importX } from 'eslint-plugin-import-x';
import globals from 'globals';

const REACT = {
  group: ['preact/hooks', 'preact/compat', 'preact/compat/*'],
  message: "Components import from 'react'.",
};
const NODE = { regex: `^(node:.*|${builtinModules.join('|')})$`, message: 'This code runs in a browser.' };
const WRETCH = { group: ['wretch', 'wretch/*'], message: 'Only src/http makes requests.' };
const ROUTE_TABLE = { group: ['virtual:*'], message: 'Only the pages may read what the build generates.' };
const PACKAGES = { regex: '^(?!\\.|superstruct$)', message: 'src/contract depends on superstruct alone.' };

const REQUESTS = ['fetch', 'XMLHttpRequest'];
const REQUEST_PROPERTIES = [
  ...['window', 'self', 'globalThis'].flatMap((object) => REQUESTS.map((property) => ({ object, property }))),
  { object: 'navigator', property: 'sendBeacon' },
].map((use) => ({ ...use, message: WRETCH.message }));
const HOST_PROPERTY = { property: 'postMessage', message: 'Only src/bridge speaks to the host app.' };
const PLATFORM_GLOBALS = Object.keys({ ...globals.browser, ...globals.node });

/** @param {string} root */
function zones(root) {
  const routes = join(root, 'routes');
  const areas = existsSync(routes)
    ? readdirSync(routes, { withFileTypes: true }).filter((entry) => entry.isDirectory())
    : [];
  /** @type {(target: string, from: string[], message: string) => object} */
  const deny = (target, from, message) => ({ target, from, message });
  /** @type {(target: string) => object} */
  const contractAlone = (target) => ({
    target,
    from: 'src',
    except: ['./contract'],
    message: `Of src, ${target} may import src/contract alone.`,
  });
  return [
    deny('src', ['routes'], "src reaches the areas through the build's virtual:routes module alone."),
    deny(
      'src',
      ['server', 'simulator', 'tools', 'tests'],
      'The pages hold no server, simulator or tool code.',
    ),
    deny('routes', ['server', 'simulator', 'tools', 'tests'], 'An area imports from src and itself alone.'),
    deny('server', ['routes', 'simulator', 'tools', 'tests'], 'The server imports src/contract alone.'),
    deny('simulator', ['routes', 'server', 'tools', 'tests'], 'The simulator imports src/contract alone.'),
    deny('tools', ['routes', 'simulator'], 'Tools import the server and src/contract alone.'),
    ...['src/contract', 'server', 'simulator', 'tools'].map(contractAlone),
    ...areas.map(({ name }) => ({
      target: `routes/${name}`,
      from: 'routes',
      except: [`./${name}`],
      message: 'No area imports another. Move what they share into src.',
    })),
  ];
}

/** @type {(...patterns: object[]) => import('eslint').Linter.RulesRecord} */
const refuseImports = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] });

/**
 * @param {string} root
 * @returns {import('eslint').Linter.Config[]}
 */
export const importRules = (root) => [
  {
    files: ['{src,routes,server,simulator,tools}/**/*.{js,mjs,ts,tsx}'],
    plugins: { 'import-x': importX },
    settings: {
      'import-x/resolver-next': [createTypeScriptImportResolver({ project: join(root, 'tsconfig.json') })],
      'import-x/extensions': ['.js', '.mjs', '.ts', '.tsx'],
    },
    rules: {
      'import-x/no-restricted-paths': ['error', { basePath: root, zones: zones(root) }],
      // An `import()` runs after both modules have started, so it cannot see one half made.
      'import-x/no-cycle': ['error', { ignoreExternal: true, allowUnsafeDynamicCyclicDependency: true }],
    },
  },
  { files: ['server/**/*.ts'], rules: refuseImports(ROUTE_TABLE) },
  { files: ['simulator/**/*.{ts,tsx}'], rules: refuseImports(REACT, NODE, ROUTE_TABLE) },
  {
    files: ['{src,routes}/**/*.{js,ts,tsx}'],
    rules: {
      ...refuseImports(REACT, NODE, WRETCH),
      // The page build relies on an export never being assigned again.
      'import-x/no-mutable-exports': 'error',
      'no-restricted-globals': ['error', ...REQUESTS.map((name) => ({ name, message: WRETCH.message }))],
      'no-restricted-properties': ['error', HOST_PROPERTY, ...REQUEST_PROPERTIES],
    },
  },
  {
    files: ['src/http/**/*.ts'],
    rules: {
      ...refuseImports(REACT, NODE),
      'no-restricted-globals': 'off',
      'no-restricted-properties': ['error', HOST_PROPERTY],
    },
  },
  { files: ['src/bridge/**/*.ts'], rules: { 'no-restricted-properties': ['error', ...REQUEST_PROPERTIES] } },
  {
    files: ['src/contract/**/*.ts'],
    rules: {
      ...refuseImports(PACKAGES),
      'no-restricted-globals': [
        'error',
        ...PLATFORM_GLOBALS.map((name) => ({ name, message: 'src/contract uses neither the DOM nor Node.' })),
      ],
    },
  },
];
