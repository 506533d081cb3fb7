// Pages, simulator and API from their sources, on one port. An edit to any of them takes effect at once.
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { getRequestListener } from '@hono/node-server';
import { createServer as createVite } from 'vite';

/** @typedef {typeof import('./cli/dev-api')} ApiModule */

async function reloadingApi() {
  const vite = await createVite({
    configFile: 'vite.node.config.ts',
    appType: 'custom',
    optimizeDeps: { noDiscovery: true },
    server: { middlewareMode: true, ws: false },
  });
  /** @type {{ module: ApiModule, api: ReturnType<ApiModule['openDevApi']> } | undefined} */
  let current;
  return async () => {
    // Vite gives the same module until one of its sources changes.
    const module = /** @type {ApiModule} */ (await vite.ssrLoadModule('/tools/cli/dev-api.ts'));
    if (current?.module !== module) {
      const closed = current?.api.then((api) => api.close()).catch(() => undefined);
      current = { module, api: Promise.resolve(closed).then(module.openDevApi) };
    }
    return current.api;
  };
}

export async function startDevServer() {
  process.chdir(fileURLToPath(new URL('..', import.meta.url)));
  const server = createServer();
  /** @param {string} configFile */
  const serve = (configFile) => createVite({ configFile, server: { middlewareMode: true, hmr: { server } } });
  const currentApi = await reloadingApi();
  const { isApiPath, listen } = await currentApi();
  const [pages, simulator, staff] = await Promise.all([
    serve('vite.config.ts'),
    serve('vite.simulator.config.ts'),
    serve('vite.staff.config.ts'),
  ]);
  const api = getRequestListener(async (request, env) => (await currentApi()).fetch(request, env));

  server.on('request', (request, response) => {
    const [path = '/', query] = (request.url ?? '/').split('?');
    if (path === '/' || path === '/simulator') {
      response.writeHead(302, { Location: `/simulator/${query ? `?${query}` : ''}` }).end();
    } else if (isApiPath(path, request.headers.accept)) void api(request, response);
    else if (path.startsWith('/staff')) staff.middlewares(request, response);
    else (path.startsWith('/simulator/') ? simulator : pages).middlewares(request, response);
  });
  console.log(`Simulator: ${await listen(server)}/simulator/ (reloads on edit)`);
}
