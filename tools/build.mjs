import { ensureInstalled } from './ensure-installed.mjs';

// With --compile-only this is npm's own `prepare` step, in the middle of an install.
const compileOnly = process.argv.includes('--compile-only');
if (!compileOnly) ensureInstalled();
import('./compile.mjs').then(({ compile, writeDist }) => {
  compile();
  if (!compileOnly) writeDist();
});
