import MagicString from 'magic-string';
import type { Plugin } from 'vite';

const ALREADY_PURE = ['Literal', 'ArrowFunctionExpression'];

/**
 * A constant of src/contract only describes a call, a message or a shape. This marks each as pure, so that the
 * bundler leaves out those that no page uses. Its `manualPureFunctions` goes by name alone: given superstruct's names,
 * it would also delete every `list.push()` and `map.set()` in the pages.
 */
export const pureContractPlugin = (): Plugin => ({
  name: 'pure-contract',
  apply: 'build',
  transform: {
    filter: { id: /[\\/]src[\\/]contract[\\/]/ },
    handler(code) {
      const marked = new MagicString(code);
      for (const statement of this.parse(code).body) {
        const declared = statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement;
        if (declared?.type !== 'VariableDeclaration') continue;
        for (const { init } of declared.declarations) {
          if (init && !ALREADY_PURE.includes(init.type))
            marked.appendLeft(init.start, '/* @__PURE__ */ (() => (').appendRight(init.end, '))()');
        }
      }
      return { code: marked.toString(), map: marked.generateMap({ hires: 'boundary' }) };
    },
  },
});
