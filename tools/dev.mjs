import { ensureInstalled } from './ensure-installed.mjs';

ensureInstalled();
import('./dev-server.mjs').then(({ startDevServer }) =>
  startDevServer().catch((error) => {
    console.error(error.message);
    process.exit(1);
  }),
);
