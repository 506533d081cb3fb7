// Imports run one way: routes → src → src/contract. These are the ESLint rules that hold them to it.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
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
const VIEWS = {
  regex: '^(react|react-dom|preact|preact-iso)($|/)',
  message: 'A store shows nothing and navigates nowhere.',
};
const ROUTE_TABLE = { group: ['virtual:*'], message: 'Only the pages may read what the build generates.' };
const SANDBOX = {
  regex: '(^\\.|/server)/sandbox/',
  message: 'Production loads nothing from server/sandbox.',
};
const PACKAGES = { regex: '^(?!\\.|superstruct$)', message: 'src/contract depends on superstruct alone.' };

/** What the kit offers, our areas take from the kit, so that it has users. The rest of src is theirs too. */
const PAST_THE_KIT = Array.from(
  readFileSync(new URL('../../src/kit.ts', import.meta.url), 'utf8').matchAll(/\{([^}]+)\} from '\.(.+)'/g),
  ([, names = '', file]) => ({
    regex: `/src${file}$`,
    importNames: names
      .split(',')
      .map((name) => name.replace('type ', '').trim())
      .filter(Boolean),
    message: "Import it from 'telco-webview/kit'.",
  }),
);

const REQUESTS = ['fetch', 'XMLHttpRequest'];
const REQUEST_PROPERTIES = [
  ...['window', 'self', 'globalThis'].flatMap((object) => REQUESTS.map((property) => ({ object, property }))),
  { object: 'navigator', property: 'sendBeacon' },
].map((use) => ({ ...use, message: WRETCH.message }));
const HOST_PROPERTY = { property: 'postMessage', message: 'Only src/bridge speaks to the host app.' };
const PLATFORM_GLOBALS = Object.keys({ ...globals.browser, ...globals.node });

const PLUMBING = ['contract', 'config', 'format', 'log', 'storage', 'lifecycle', 'links', 'http', 'bridge'];
const STATE = ['session', 'telemetry', 'payment'];
const COMPONENTS = ['ui', 'fields'];
const SHARED_SCREENS = [
  'paging',
  'address',
  'dashboard',
  'service-intro',
  'mini-app',
  'side-menu',
  'checkout',
];
/** A folder of src imports only those before it, so folders cannot form a cycle. One that is not listed comes last. */
const LAYERS = [...PLUMBING, ...STATE, ...COMPONENTS, 'shell', ...SHARED_SCREENS];

const SERVER = ['platform', 'orders', 'features', 'sellers', 'staff', 'operator', 'sandbox'];
/** Other features may import these. The rest follow in the order of the alphabet. */
const SHARED_FEATURES = ['commission', 'locations', 'slip'];
const SELLERS = ['subscription', 'shop'];

/** @param {string} path */
const foldersIn = (path) =>
  existsSync(path)
    ? readdirSync(path, { withFileTypes: true })
        .filter((entry) => entry.isDirectory())
        .map(({ name }) => name)
    : [];

/**
 * Lets each folder of `parent` import only itself and those before it, and none of the files beside them.
 * @param {string} root
 * @param {string} parent
 * @param {string[]} order
 * @param {(name: string) => string[]} hiddenFrom
 */
function layerZones(root, parent, order, hiddenFrom = () => []) {
  const layers = [...new Set([...order, ...foldersIn(join(root, parent)).sort()])];
  return layers.map((name, index) => {
    const allowed = layers.slice(0, index + 1).filter((earlier) => !hiddenFrom(name).includes(earlier));
    return {
      target: `${parent}/${name}`,
      from: parent,
      except: allowed.map((earlier) => `./${earlier}`),
      message: `Of ${parent}, ${name} may import only ${allowed.join(', ')}. The order is in tools/checks/import-rules.mjs.`,
    };
  });
}

/** @param {string} root */
function zones(root) {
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
    deny(
      'staff',
      ['routes', 'server', 'simulator', 'tools', 'tests'],
      'The console imports src/contract alone.',
    ),
    ...['src', 'routes', 'server', 'simulator', 'tools'].map((target) =>
      deny(target, ['staff'], 'The console is built apart.'),
    ),
    deny('tools', ['routes', 'simulator'], 'Tools import the server and src/contract alone.'),
    ...['server', 'simulator', 'staff', 'tools'].map(contractAlone),
    ...layerZones(root, 'src', LAYERS, (name) => (COMPONENTS.includes(name) ? ['session', 'payment'] : [])),
    ...layerZones(root, 'server', SERVER),
    ...layerZones(root, 'server/features', SHARED_FEATURES),
    ...layerZones(root, 'server/sellers', SELLERS),
    ...foldersIn(join(root, 'routes')).map((name) => ({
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
    files: ['{src,routes,server,simulator,staff,tools}/**/*.{js,mjs,ts,tsx}'],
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
  {
    files: ['server/**/*.ts'],
    rules: {
      ...refuseImports(ROUTE_TABLE),
      'import-x/no-cycle': ['error', { ignoreExternal: true, includeTypes: true }],
    },
  },
  {
    // This rule does not look at `import()`, which is how create-api.ts reaches the sandbox.
    files: ['server/*.ts', 'tools/cli/**/*.ts'],
    rules: refuseImports(ROUTE_TABLE, SANDBOX),
  },
  { files: ['{simulator,staff}/**/*.{ts,tsx}'], rules: refuseImports(REACT, NODE, ROUTE_TABLE) },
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
  { files: ['routes/**/*.{ts,tsx}'], rules: refuseImports(REACT, NODE, WRETCH, ...PAST_THE_KIT) },
  {
    files: [`src/{${STATE.join(',')}}/**/*.{ts,tsx}`],
    rules: refuseImports(REACT, NODE, WRETCH, VIEWS),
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
