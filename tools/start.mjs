import { ensureInstalled } from './ensure-installed.mjs';

ensureInstalled();
import('./compile.mjs').then(({ compile }) => compile()).then(() => import('./telco-webview.mjs'));
