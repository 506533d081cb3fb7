import js from '@eslint/js';
import compat from 'eslint-plugin-compat';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { importRules } from './tools/checks/import-rules.mjs';

const root = import.meta.dirname;
const typed = (files, project) => ({
  files,
  extends: [ts.configs.strictTypeChecked],
  languageOptions: { parserOptions: { project, tsconfigRootDir: root } },
  rules: {
    // `return done()` is how this code leaves a function early.
    '@typescript-eslint/no-confusing-void-expression': 'off',
    // There are no enums, and this is among the slowest rules.
    '@typescript-eslint/no-unsafe-enum-assignment': 'off',
    '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
  },
});

export default defineConfig(
  globalIgnores(['build', 'dist', 'data', '.cache', 'screenshots', 'test-results', 'playwright-report']),
  globalIgnores(['tests/bench/peers/{build,svelte/.svelte-kit}']),
  { linterOptions: { reportUnusedDisableDirectives: 'error' } },
  js.configs.recommended,
  ts.configs.strict,
  typed(['{src,routes}/**/*.{ts,tsx}'], 'tsconfig.json'),
  typed(['{server,tools}/**/*.ts', '*.config.ts'], 'tsconfig.node.json'),
  typed(['examples/**/{screens.tsx,calls.ts}'], 'examples/tsconfig.json'),
  typed(['worker/*.ts'], 'worker/tsconfig.json'),
  typed(['simulator/**/*.{ts,tsx}'], 'simulator/tsconfig.json'),
  typed(['staff/**/*.{ts,tsx}'], 'staff/tsconfig.json'),
  {
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      'max-lines': ['error', 250],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
      // `void` stands for "takes no parameters" in the bridge's messages.
      '@typescript-eslint/no-invalid-void-type': 'off',
    },
  },
  { files: ['**/*.{js,mjs,cjs}'], languageOptions: { globals: globals.node } },
  { files: ['tools/pages/*.js'], languageOptions: { globals: globals.browser } },
  {
    files: ['tests/**', 'tools/screenshots*', 'tools/screenshots/**'],
    languageOptions: { globals: globals.browser },
    rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
  },
  {
    // The browser floor, from `browserslist` in package.json. Built-ins are held to it by tsconfig.json's `lib`.
    files: ['{src,routes}/**/*.{js,ts,tsx}', 'tools/pages/*.js'],
    extends: [compat.configs['flat/recommended']],
    settings: { lintAllEsApis: true, polyfills: ['Object.fromEntries', 'queueMicrotask'] },
  },
  importRules(root),
);
