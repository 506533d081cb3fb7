import { partsOf } from '../../server/feature-parts';
import { features } from '../../server/registry';

export function help(): string {
  const importers = Array.from(
    partsOf(features, 'importers'),
    ([kind, { summary }]) =>
      `    ${kind.length < 19 ? kind.padEnd(19) : `${kind}\n${' '.repeat(23)}`}${summary}`,
  );
  return `Usage: telco-webview [command] [options]

  serve                Pages, API and simulator, with sample data. The default command.
    --production       No simulator, sandbox routes or samples. Needs the three secrets below.
    --port N           Default: PORT, or 4173.
    --host ADDRESS     Default: HOST, or 127.0.0.1.
    --site DIR         Serve a site that "build" wrote. Default: SITE_DIR.
    --api-only         Serve no pages.
  build                Write the static site, with its nginx.conf.
    --out DIR          Default: dist.
  import KIND FILE     Load a CSV file into the database, all or nothing. KIND is one of:
${importers.join('\n')}
  link KIND ID         Print a signed link. KIND is one of: ${[...partsOf(features, 'links').keys()].join(', ')}.

  --config FILE        The settings file, for any command. Default: CONFIG_FILE.
  --help, --version

Environment:
  DATABASE_URL         PostgreSQL. Unset: SQLite in DATA_DIR (./data).
  TOKEN_SECRET, WEBHOOK_SECRET, APP_TOKEN_KEY
                       Production's secrets.

The package's docs/deploy.md and docs/settings.md have the rest.`;
}
