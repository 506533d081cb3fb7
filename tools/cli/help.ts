import { partsOf } from '../../server/platform/feature-parts';
import { features } from '../../server/app';

export function help(): string {
  const importers = Array.from(
    partsOf(features, 'importers'),
    ([kind, { summary }]) =>
      `    ${kind.length < 19 ? kind.padEnd(19) : `${kind}\n${' '.repeat(23)}`}${summary}`,
  );
  return `Usage: telco-webview [command] [options]

  serve                Run production: the pages, their API and the staff console. The default command.
    --sandbox          Run the simulator with sample data instead. It needs no secrets.
    --port N           Default: PORT, or 4173.
    --host ADDRESS     Default: HOST, or 127.0.0.1.
    --site DIR         Serve a site that "build" wrote. Default: SITE_DIR.
    --api-only         Serve none of the customers' pages.
    --api ORIGIN       With --sandbox, send the calls that the sandbox does not know to your API.
  build                Write the static site, with its nginx.conf.
    --out DIR          Default: dist.
    --api ORIGIN       Have nginx forward the pages' calls to your API there.
    --sandbox          With no settings file, use the sandbox's sample names.
  new area NAME        Write an area of your own into areas/NAME, and install what compiles it.
  dev                  Open your areas in the simulator, reloading on each edit. It takes --port, --host and --api.
  test [FILTER]        Run your areas' tests.
  import KIND FILE     Load an .xlsx or CSV file, all or nothing. KIND is one of:
${importers.join('\n')}
    --dry-run          Check the file and say what it would change.
  backup FILE          Copy the database into a new file, also while the server runs.
  migrate              Bring the database up to this version. Back it up and stop every server first.
  link KIND ID         Print a signed link. KIND is one of: ${[...partsOf(features, 'links').keys()].join(', ')}.
  staff add NAME       Add an account for the console at /staff. Its password is read from standard input.
    --role ROLE        support, finance, catalogue or admin.
  staff list           List the accounts. "staff password|role|disable|enable NAME" changes one.
  key add NAME         Print a new key for the operator's API at /operator/v1.
  key list             List the keys. "key revoke NAME" withdraws one at once.
  customer export ID   Print all that is stored about a customer, as JSON.
  customer erase ID    Erase a customer, but for amounts and invoices. It needs --yes.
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
  --sandbox            Use the sandbox's database, in ./data unless another is named.
  --help, --version

Environment:
  DATABASE_URL         PostgreSQL. Or DATA_DIR, a folder for SQLite. Production needs one of them.
  TOKEN_SECRET, WEBHOOK_SECRET, and APP_TOKEN_KEY or APP_TOKEN_JWKS_URL
                       Production's secrets.
  PUBLIC_URL           The address at which customers and gateways reach the server.
  STAFF_PORT, STAFF_HOST
                       Where the console and the operator's API listen. Default: PORT + 100, on 127.0.0.1.

The package's docs/deploy.md and docs/settings.md have the rest.`;
}
