import type { Plugin } from 'vite';

/** Takes dead weight out of the shell. If a rule stops matching, the pages still work and size-limit says so. */
export function trimPlugin(): Plugin {
  return {
    name: 'trim-shell',
    apply: 'build',
    enforce: 'pre',
    transform(code, id) {
      // Object spread is lowered to a helper that also keeps getters as getters. Our objects have none.
      if (id.endsWith('/objectSpread2.js')) return 'export default Object.assign;';
      // Likewise for the rest of a destructured object, where it also copies symbols.
      if (id.endsWith('/objectWithoutProperties.js')) {
        return 'export default (from, keys) => { const rest = Object.assign({}, from); for (const key of keys) delete rest[key]; return rest; };';
      }
      // The shell takes preact-iso's location and matcher. This alias alone would keep its suspending Router in.
      if (id.endsWith('preact-iso/src/router.js'))
        return code.replace('Router.Provider = LocationProvider;', '');
      return undefined;
    },
  };
}
