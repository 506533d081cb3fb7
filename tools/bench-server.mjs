// `npm run bench:server` measures both databases; `npm run bench:server -- sqlite` or `-- postgres` measures one.
import { fileURLToPath } from 'node:url';
import { compile } from './compile.mjs';
import { ensureInstalled } from './ensure-installed.mjs';

const DATABASES = ['sqlite', 'postgres'];

const chosen = process.argv.length > 2 ? process.argv.slice(2) : DATABASES;
if (chosen.some((name) => !DATABASES.includes(name))) {
  console.error(`The databases are: ${DATABASES.join(', ')}.`);
  process.exit(1);
}
process.chdir(fileURLToPath(new URL('..', import.meta.url)));
// Ends through `exit`, which stops PostgreSQL.
process.once('SIGINT', () => process.exit(130));
ensureInstalled();
compile();
const { runnerImport } = await import('vite');
/** @type {{ module: { benchServer(databases: string[]): Promise<boolean> } }} */
const { module } = await runnerImport('/tests/bench/server.ts');
process.exitCode = (await module.benchServer(chosen)) ? 0 : 1;
