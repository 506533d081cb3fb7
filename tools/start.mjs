import { ensureInstalled } from './ensure-installed.mjs';

ensureInstalled();
process.argv.splice(2, 0, 'serve', '--sandbox');
import('./compile.mjs').then(({ compile }) => compile()).then(() => import('./telco-webview.mjs'));
