#!/usr/bin/env node
import { existsSync } from 'fs';
import { requireNode } from './node-version.mjs';

requireNode();
const cli = new URL('../build/cli.js', import.meta.url);
if (!existsSync(cli)) {
  console.error('telco-webview is not built yet: run `npm run build` in its folder.');
  process.exit(1);
}
// Imported only now, since an old Node could not even parse it.
import(cli.href).then(({ main }) => main(process.argv.slice(2)));
