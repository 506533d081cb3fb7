import ts from 'typescript';
import type { Plugin } from 'vite';

/**
 * Chromium 56 has no object spread. Oxc compiles it to a chain of helpers that copy property descriptors, which is
 * slow where superstruct spreads for each field that it reads. TypeScript's compiler writes `Object.assign`, so
 * our modules and the first script's libraries go through that.
 */
export const spreadPlugin = (): Plugin => ({
  name: 'object-spread',
  apply: 'build',
  enforce: 'post',
  transform: {
    filter: {
      id: /[\\/](src|routes|wretch|superstruct)[\\/].*\.(m?js|tsx?)$/,
      // Our tslib is too old for private members, which so stay with Oxc.
      code: { include: /[{,]\s*\.\.\./, exclude: 'this.#' },
    },
    handler(code) {
      const { outputText, sourceMapText } = ts.transpileModule(code, {
        fileName: 'module.js',
        compilerOptions: {
          target: ts.ScriptTarget.ES2017,
          module: ts.ModuleKind.Preserve,
          importHelpers: true,
          sourceMap: true,
        },
      });
      return { code: outputText, map: sourceMapText };
    },
  },
});
