// `npm run bench:server` runs every part on both databases; `npm run bench:server -- growth sqlite` runs one on one.
import { fileURLToPath } from 'node:url';
import { compile } from './compile.mjs';
import { ensureInstalled } from './ensure-installed.mjs';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
// Ends through `exit`, which stops PostgreSQL.
process.once('SIGINT', () => process.exit(130));
ensureInstalled();
compile();
const { runnerImport } = await import('vite');
/** @type {{ module: { benchServer(names: string[]): Promise<boolean> } }} */
const { module } = await runnerImport('/tests/bench/server/main.ts');
process.exitCode = (await module.benchServer(process.argv.slice(2))) ? 0 : 1;
