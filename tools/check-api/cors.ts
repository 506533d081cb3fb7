import { IDEMPOTENCY_HEADER } from '../../src/contract/envelope';
import type { Finding } from './findings';
import type { Reply, Trial } from './trial';

const ALLOW_ORIGIN = 'Access-Control-Allow-Origin';
const ALLOW_HEADERS = 'Access-Control-Allow-Headers';

function originFindings({ headers }: Reply, origin: string, where: string): Finding[] {
  const allowed = headers.get(ALLOW_ORIGIN);
  return allowed === origin || allowed === '*'
    ? []
    : [{ field: `${ALLOW_ORIGIN} of ${where}`, expected: origin, came: allowed ?? 'nothing' }];
}

async function preflightFindings(trial: Trial, path: string, origin: string): Promise<Finding[]> {
  const wanted = ['Authorization', 'Content-Type', 'Token'];
  if (trial.target.settings.idempotencyKey) wanted.push(IDEMPOTENCY_HEADER);
  const reply = await trial.request(path, {
    method: 'OPTIONS',
    headers: {
      Origin: origin,
      'Access-Control-Request-Method': 'POST',
      'Access-Control-Request-Headers': wanted.join(',').toLowerCase(),
    },
  });
  const where = `OPTIONS ${path}`;
  if (reply.http < 200 || reply.http > 299)
    return [{ field: where, expected: 'HTTP 204', came: `HTTP ${reply.http}` }];
  const allowed = reply.headers.get(ALLOW_HEADERS);
  // Chromium 56 does not know `*` here, and no engine lets it stand for Authorization.
  const listed = (allowed ?? '').toLowerCase().split(/\s*,\s*/);
  const missing = wanted.filter((name) => !listed.includes(name.toLowerCase()));
  return [
    ...originFindings(reply, origin, where),
    ...(missing.length
      ? [
          {
            field: `${ALLOW_HEADERS} of ${where}`,
            expected: `to name ${missing.join(', ')}`,
            came: allowed ?? 'nothing',
          },
        ]
      : []),
  ];
}

/** On every path that was called. Sign-in's and the customer's were last answered with a refusal, which needs it too. */
export async function checkCors(trial: Trial) {
  const { pagesOrigin: origin } = trial.target;
  if (!origin)
    return trial.skip(
      'session',
      'CORS',
      'If the pages are served from another origin, give it with --origin.',
    );
  if (!trial.called.size) return trial.skip('session', 'CORS', 'No path answered.');
  const findings: Finding[] = [];
  for (const [path, reply] of trial.called) {
    findings.push(
      ...(await preflightFindings(trial, path, origin)),
      ...originFindings(reply, origin, `POST ${path}`),
    );
  }
  trial.expect(
    'session',
    'CORS',
    findings,
    'The web view blocks the call, and a customer reads that the server is at fault.',
  );
}
