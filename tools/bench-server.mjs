// `npm run bench:server` runs every part on both databases; `npm run bench:server -- growth sqlite` runs one on one.
import { fileURLToPath } from 'node:url';
import { compile } from './compile.mjs';
import { ensureInstalled } from './ensure-installed.mjs';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
// Ends through `exit`, which stops PostgreSQL.
process.once('SIGINT', () => process.exit(130));
ensureInstalled();
compile();
// Not `runnerImport`, which closes at once: the server's code imports some of its parts only when it needs them.
const { createServer } = await import('vite');
const vite = await createServer({
  configFile: false,
  server: { middlewareMode: true, watch: null, ws: false },
  optimizeDeps: { noDiscovery: true },
});
const { benchServer } = /** @type {{ benchServer: (names: string[]) => Promise<boolean> }} */ (
  await vite.ssrLoadModule('/tests/bench/server/main.ts')
);
process.exitCode = (await benchServer(process.argv.slice(2))) ? 0 : 1;
await vite.close();
