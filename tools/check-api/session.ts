import type { ApiCall } from '../../src/contract/call';
import { refusedToken, SUCCESS } from '../../src/contract/envelope';
import { getInfo, getPlainInfo, refresh, signIn, type Customer } from '../../src/contract/session';
import type { Reply, Trial } from './trial';

const FALSE_TOKEN = 'not.a.token';

const described = ({ http, envelope }: Reply) =>
  `HTTP ${http} with the status ${envelope?.status ?? 'missing'}`;

async function checkTokenErrors(trial: Trial) {
  const bearer = { Authorization: `Bearer ${trial.target.appToken}` };
  const web = await trial.send(getInfo as ApiCall, {}, { headers: { ...bearer, Token: FALSE_TOKEN } });
  trial.expect(
    'session',
    'a false web token',
    refusedToken(web.envelope) === 'web'
      ? []
      : [{ field: 'status', expected: '1001 or 1003', came: described(web) }],
    web.envelope?.status === SUCCESS
      ? 'Anyone who holds an app token skips sign-in, and an expired web token still works.'
      : 'When the web token expires, a customer gets an error instead of a silent refresh.',
  );
  const headers = { Authorization: `Bearer ${FALSE_TOKEN}`, Token: FALSE_TOKEN };
  const app = await trial.send(signIn as ApiCall, {}, { headers });
  const { status = 0, statusCode = 0 } = app.envelope ?? {};
  trial.expect(
    'session',
    'a false app token',
    Math.max(status, statusCode) > 1000
      ? []
      : [{ field: 'status', expected: 'a code above 1000', came: described(app) }],
    status === SUCCESS
      ? 'Anyone can sign in.'
      : 'With an expired app token, a customer gets an error instead of a new token from the app.',
  );
}

/** Signs in, refreshes, and goes on with the refreshed token. Undefined where nothing more can be tried. */
export async function checkSession(trial: Trial): Promise<{ customer?: Customer } | undefined> {
  const { appToken } = trial.target;
  const withToken = (Token: string) => ({ Authorization: `Bearer ${appToken}`, Token });
  const issued = await trial.try(signIn, { screenId: undefined }, { headers: withToken(appToken) });
  if (!issued) return undefined;
  trial.signedIn = withToken(issued.token);
  const customer = await trial.try(getInfo, {});
  await trial.try(getPlainInfo, {});
  if (issued.refresh_token) {
    const renewed = await trial.try(refresh, {}, { headers: withToken(issued.refresh_token) });
    const reply =
      renewed && (await trial.send(getInfo as ApiCall, {}, { headers: withToken(renewed.token) }));
    if (reply) {
      const works = reply.envelope?.status === SUCCESS || !customer;
      const findings = works
        ? []
        : [{ field: 'token', expected: 'one that get_info takes', came: described(reply) }];
      trial.expect('session', 'the refreshed token', findings, 'A customer is signed out after a refresh.');
      if (works) trial.signedIn = withToken(renewed.token);
    }
  } else trial.recordCall(refresh as ApiCall, 'untried', [], 'Sign-in gave no refresh_token.');
  await checkTokenErrors(trial);
  return { customer };
}
