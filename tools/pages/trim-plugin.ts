import type { Plugin } from 'vite';

/** Takes two dead weights out of the shell. If either stops matching, the pages still work and size-limit says so. */
export function trimPlugin(): Plugin {
  return {
    name: 'trim-shell',
    apply: 'build',
    enforce: 'pre',
    transform(code, id) {
      // Object spread is lowered to a helper that also keeps getters as getters. Our objects have none.
      if (id.endsWith('/objectSpread2.js')) return 'export default Object.assign;';
      // The shell takes preact-iso's location and matcher. This alias alone would keep its suspending Router in.
      if (id.endsWith('preact-iso/src/router.js'))
        return code.replace('Router.Provider = LocationProvider;', '');
      return undefined;
    },
  };
}
