import MagicString from 'magic-string';
import type { ESTree, Plugin } from 'vite';

const ALREADY_PURE = ['Literal', 'ArrowFunctionExpression'];
const DEFINERS = ['defineCall', 'defineMessage'];

/** What only the server and the reference read of an entry. A page's requests are checked by their types. */
const NOT_FOR_PAGES = ['purpose', 'request'];

function fieldsNotForPages(value: ESTree.Expression) {
  if (value.type !== 'CallExpression' || value.callee.type !== 'Identifier') return [];
  const [entry] = value.arguments;
  if (!DEFINERS.includes(value.callee.name) || entry?.type !== 'ObjectExpression') return [];
  return entry.properties.flatMap((field, index) =>
    field.type === 'Property' && field.key.type === 'Identifier' && NOT_FOR_PAGES.includes(field.key.name)
      ? [{ start: field.start, end: entry.properties[index + 1]?.start ?? entry.end - 1 }]
      : [],
  );
}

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
          for (const { start, end } of fieldsNotForPages(init)) edited.remove(start, end);
          edited.appendLeft(init.start, '/* @__PURE__ */ (() => (').appendRight(init.end, '))()');
        }
      }
      return { code: edited.toString(), map: edited.generateMap({ hires: 'boundary' }) };
    },
  },
});
