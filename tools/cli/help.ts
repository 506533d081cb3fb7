import { partsOf } from '../../server/platform/feature-parts';
import { features } from '../../server/app';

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
    --api-only         Serve none of the customers' pages.
  build                Write the static site, with its nginx.conf.
    --out DIR          Default: dist.
  import KIND FILE     Load a CSV file into the database, all or nothing. KIND is one of:
${importers.join('\n')}
    --dry-run          Check the file and say what it would change.
  backup FILE          Copy the database into a new file, also while the server runs.
  migrate              Bring the database up to this version. Back it up and stop every server first.
  link KIND ID         Print a signed link. KIND is one of: ${[...partsOf(features, 'links').keys()].join(', ')}.
  staff add NAME       Add an account for the console at /staff. Its password is read from standard input.
    --role ROLE        support, finance or admin.
  staff list           List the accounts. "staff password|role|disable|enable NAME" changes one.
  check api            Try an API with the calls that the pages make. Exits with 1 unless it conforms.
    --url ORIGIN       The API's origin.
    --token APP_TOKEN  A test customer's. Default: APP_TOKEN.
    --origin ORIGIN    The pages' origin, for CORS. Default: the domain that the settings give that API.
    --only AREA        Such as purchase. The session is always checked.
    --write            Also place orders, which are never paid.
    --slip-token T, --incident-token T
                       The tokens of those two links.
    --json
  openapi              Print the API's description, as OpenAPI 3.1.
  types [--out FILE]   Print the calls, bridge messages and events as TypeScript declarations.

  --config FILE        The settings file, for any command. Default: CONFIG_FILE.
  --help, --version

Environment:
  DATABASE_URL         PostgreSQL. Unset: SQLite in DATA_DIR (./data).
  TOKEN_SECRET, WEBHOOK_SECRET, APP_TOKEN_KEY
                       Production's secrets.

The package's docs/deploy.md and docs/settings.md have the rest.`;
}
