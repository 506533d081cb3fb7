import MagicString from 'magic-string';
import type { Plugin } from 'vite';

const ALREADY_PURE = ['Literal', 'ArrowFunctionExpression'];

/**
 * Gives the pages only what they use of src/contract. Its constants just describe calls, messages and shapes, so each
 * is marked as pure, and the bundler drops the unused. (Its `manualPureFunctions` goes by name alone: given
 * superstruct's names, it would also delete every `list.push()` and `map.set()` in the pages.)
 */
export const contractPlugin = (): Plugin => ({
  name: 'contract',
  apply: 'build',
  transform: {
    filter: { id: /[\\/]src[\\/]contract[\\/]/ },
    handler(code) {
      const edited = new MagicString(code);
      for (const statement of this.parse(code).body) {
        const declared = statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement;
        if (declared?.type !== 'VariableDeclaration') continue;
        for (const { init } of declared.declarations) {
          if (!init || ALREADY_PURE.includes(init.type)) continue;
          edited.appendLeft(init.start, '/* @__PURE__ */ (() => (').appendRight(init.end, '))()');
        }
      }
      return { code: edited.toString(), map: edited.generateMap({ hires: 'boundary' }) };
    },
  },
});
