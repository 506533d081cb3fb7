// What an operator's own area is compiled and tested with. They install it, so that nobody else has to.
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { OperatorError } from '../../server/platform/operator-error';
import { builtPath } from '../cli/package-files';

/** What src/ and routes/ import, besides `react` and `react-dom`, which are names for Preact. */
export const PAGE_IMPORTS = [
  '@preact/signals',
  'dompurify',
  'eruda',
  'jsbarcode/bin/barcodes/CODE128/index.js',
  'preact',
  'preact-iso/router',
  'preact-render-to-string',
  'superstruct',
  'uqr',
  'wretch',
];
const PAGES = PAGE_IMPORTS.map((path) => path.replace(/^([^@/]+)\/.*/, '$1'));
const COMPILER = ['@preact/preset-vite', 'magic-string', 'vite'];
const CHECKS = ['@mdn/browser-compat-data', 'doiuse', 'postcss', 'typescript'];

export const FOR_BUILD = [...PAGES, ...COMPILER, ...CHECKS];
export const FOR_TESTS = [...FOR_BUILD, '@testing-library/preact', 'jsdom', 'vitest'];

export interface PackageJson {
  version?: string;
  browserslist?: string[];
  scripts?: Record<string, string>;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
}

const readPackage = (folder: string) =>
  JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as PackageJson;

export const ourPackage = () => readPackage(builtPath('..'));

/** The range of versions with which this release is tested. */
export function rangeOf(name: string): string {
  const { dependencies, devDependencies } = ourPackage();
  return { ...dependencies, ...devDependencies }[name] ?? '*';
}

function installedVersion(name: string): string | undefined {
  const folder = createRequire(import.meta.url)
    .resolve.paths(name)
    ?.map((modules) => join(modules, name))
    .find((path) => existsSync(path));
  return folder && readPackage(folder).version;
}

const majorOf = (version = '') => /\d+/.exec(version)?.[0];

/** Those that are not installed, or in another major version than ours. */
export const lacking = (names: string[]) =>
  names.filter((name) => majorOf(installedVersion(name)) !== majorOf(rangeOf(name)));

export function requirePackages(names: string[]) {
  const wanted = lacking(names).map((name) => `"${name}@${rangeOf(name)}"`);
  if (wanted.length) {
    throw new OperatorError(
      `Your own areas need packages that are missing here, or of another version. Run:\n  npm install --save-dev ${wanted.join(' ')}`,
    );
  }
}
