import { afterEach, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { audit } from '../../server/platform/audit';
import { HOUR, MINUTE } from '../../server/platform/clock';
import * as accounts from '../../server/staff/accounts';
import { mountStaff } from '../../server/staff/serve-console';
import { calls } from '../../src/contract/calls';
import { mayActAs, ROLES, STAFF_API } from '../../src/contract/staff';
import { startApi, useApi } from './harness';
import { JSON_TYPE, signInWith, staffOn } from './staff-steps';

const api = useApi({ env: { TRUSTED_PROXIES: '1' } });
const PASSWORD = 'mật khẩu mẫu dài';
afterEach(() => void vi.useRealTimers());

const consoleCalls = calls.filter(({ call }) => call.path.startsWith(STAFF_API));
const guarded = consoleCalls.filter(({ call }) => call.caller !== 'anyone');

async function statusOf({ path, method = 'POST' }, headers, on = api) {
  const init = { method, headers: { ...JSON_TYPE, ...headers }, body: method === 'POST' ? '{}' : undefined };
  return (await on.internalApp.request(path, init)).status;
}
const counts = (headers) => statusOf({ path: `${STAFF_API}/counts` }, headers);

test('only signing in is open to all, and only finance and admin move money or read the books', () => {
  const needing = (caller) =>
    consoleCalls.filter(({ call }) => call.caller === caller).map(({ call }) => call.path.split('/').pop());
  expect(needing('anyone').sort()).toEqual(['sample-sign-in', 'session', 'sign-in']);
  expect(needing('finance').sort().join()).toBe(
    'balances,deliver,record-payout,record-refund,refund,refund-part,settle-attempt,settle-refund,takings,takings.xlsx,wallets',
  );
  expect(needing('catalogue').sort().join()).toBe('code,codes,drop-prices,plan,prices,prices.xlsx');
  expect(needing('staff').sort().join()).toBe('field,import,sales-funnel,sign-out');
  expect(needing('admin')).toEqual(['audit', 'export-customer', 'erase-customer']);
});

describe('every console call', () => {
  let customer;
  beforeAll(async () => void (customer = await api.signIn('collaborator')));

  test.each(guarded)("$name refuses no account, a customer's tokens and too low a role", async ({ call }) => {
    const cookies = [customer.webToken, customer.appToken, ''].map((token) => ({
      Cookie: `staff_session=${token}`,
    }));
    for (const headers of [{}, customer.headers, ...cookies]) expect(await statusOf(call, headers)).toBe(401);
    for (const role of ROLES) {
      const status = await statusOf(call, (await staffOn(api, role)).headers);
      expect(mayActAs(role, call.caller) ? [200, 400] : [403], role).toContain(status);
    }
  });

  test("refuses what another site's form could send", async () => {
    const { headers } = await staffOn(api, 'admin');
    expect(await counts({ ...headers, 'Content-Type': 'text/plain' })).toBe(415);
  });
});

describe('signing in', () => {
  let serial = 0;
  async function newAccount() {
    const name = `mau${++serial}`;
    await accounts.addAccount(api.db, name, 'support', PASSWORD);
    const signIn = (password = PASSWORD, more = {}) =>
      signInWith(
        api,
        'sign-in',
        { name: ` ${name.toUpperCase()}`, password },
        { 'X-Forwarded-For': name, ...more },
      );
    return { name, signIn };
  }

  test('gives a strict cookie that expires, and stores neither it nor the password', async () => {
    const { signIn } = await newAccount();
    const { response, headers } = await signIn(PASSWORD.normalize('NFD'), {
      Origin: 'https://staff.example.com',
    });
    expect(response.headers.getSetCookie()[0].split('; ').slice(1).sort()).toEqual([
      'HttpOnly',
      'Max-Age=43200',
      'Path=/staff',
      'SameSite=Strict',
      'Secure',
    ]);
    const stored = JSON.stringify([
      api.logs,
      await api.db.selectFrom('staff_accounts').selectAll().execute(),
      await api.db.selectFrom('staff_sessions').selectAll().execute(),
    ]);
    expect(stored).toContain('scrypt$');
    for (const secret of [PASSWORD, headers.Cookie.split('=')[1]]) expect(stored).not.toContain(secret);
    expect(await counts(headers)).toBe(200);
    vi.setSystemTime(Date.now() + 12 * HOUR);
    expect(await counts(headers)).toBe(401);
  });

  test('signing out, a new role and being disabled each end a session at once', async () => {
    const { name, signIn } = await newAccount();
    const endings = [
      (headers) => api.post(`${STAFF_API}/sign-out`, {}, headers),
      () => accounts.setRole(api.db, name, 'finance'),
      () => accounts.disableAccount(api.db, name),
    ];
    for (const end of endings) {
      const { headers } = await signIn();
      expect(await counts(headers)).toBe(200);
      await end(headers);
      expect(await counts(headers)).toBe(401);
    }
    expect((await signIn()).response.status).toBe(401);
  });

  test('a name gets five tries in a quarter of an hour, from wherever and however fast they come', async () => {
    const { signIn } = await newAccount();
    const guesses = await Promise.all(
      [1, 2, 3, 4, 5, 6, 7].map((n) => signIn('wrong', { 'X-Forwarded-For': `place ${n}` })),
    );
    expect(guesses.map(({ response }) => response.status).sort()).toEqual([
      401, 401, 401, 401, 401, 429, 429,
    ]);
    expect((await signIn()).response.status).toBe(429);
    vi.setSystemTime(Date.now() + 15 * MINUTE);
    expect((await signIn()).response.status).toBe(200);
  });

  test('an address that has used up its tries gets one for each account, so staff there still sign in', async () => {
    const [careful, careless] = [await newAccount(), await newAccount()];
    const office = { 'X-Forwarded-For': 'office' };
    const spent = { key: 'staff address office', spent: 30, lapses_at: Date.now() + HOUR };
    await api.db.insertInto('limit_counts').values(spent).execute();
    const answers = [
      await signInWith(api, 'sign-in', { name: 'khong-co', password: PASSWORD }, office),
      await careless.signIn('wrong', office),
      await careless.signIn(PASSWORD, office),
      await careless.signIn(),
      await careful.signIn(PASSWORD, office),
      await careful.signIn(PASSWORD, office),
    ];
    expect(answers.map(({ response }) => response.status)).toEqual([429, 429, 429, 200, 200, 200]);
  });

  test('a stranger’s wrong passwords do not lock out a browser that has signed in, which has five tries of its own', async () => {
    const [{ signIn }, other] = [await newAccount(), await newAccount()];
    const markOf = ({ response }) => ({ Cookie: response.headers.getSetCookie()[1].split(';')[0] });
    const [own, foreign] = [markOf(await signIn()), markOf(await other.signIn())];
    const fiveWrong = (more) => Promise.all([1, 2, 3, 4, 5].map(() => signIn('wrong', more)));
    await fiveWrong();
    expect((await signIn(PASSWORD, foreign)).response.status).toBe(429);
    const again = await signIn(PASSWORD, own);
    expect(again.response.status).toBe(200);
    await fiveWrong(markOf(again));
    expect((await signIn(PASSWORD, markOf(again))).response.status).toBe(429);
  });

  test('no password opens a sample account', async () => {
    await staffOn(api, 'admin');
    expect((await signInWith(api, 'sign-in', { name: 'mau-quan-tri', password: '' })).response.status).toBe(
      401,
    );
  });
});

test('in production the console exists only once an account does, and never has samples', async () => {
  const live = await startApi({ production: true });
  onTestFinished(live.close);
  mountStaff(
    live.internalApp,
    new Map([['/index.html', { bytes: Buffer.from('page'), etag: '"1"' }]]),
    live.services,
  );
  const statuses = async (entries) => [
    ...new Set(await Promise.all(entries.map((entry) => statusOf(entry, {}, live)))),
  ];
  const pages = ['/staff', '/staff/orders/DH1'].map((path) => ({ path, method: 'GET' }));
  expect(await statuses([...pages, ...consoleCalls.map(({ call }) => call)])).toEqual([404]);
  await accounts.addAccount(live.db, 'mau', 'admin', PASSWORD);
  expect(await statuses(pages)).toEqual([200]);
  expect(await statuses(guarded.map(({ call }) => call))).toEqual([401]);
  expect(await statuses([{ path: `${STAFF_API}/sample-sign-in` }])).toEqual([404]);
});

test('the audit trail tells who did what, and the database refuses to change it', async () => {
  const admin = await staffOn(api, 'admin');
  const trail = (await admin.get('audit', { page_size: 100 })).items;
  expect(trail[0]).toMatchObject({ account: 'mau-quan-tri', action: 'signed in' });
  await expect(api.db.updateTable('staff_actions').set({ account: 'other' }).execute()).rejects.toThrow(
    'only ever added',
  );
  await expect(api.db.deleteFrom('staff_actions').execute()).rejects.toThrow('only ever added');
});

test('the audit trail has failed sign-ins, never under a name that could be a password, and can be filtered', async () => {
  await accounts.addAccount(api.db, 'loc', 'support', PASSWORD);
  for (const name of ['LOC', 'a-mistyped-password'])
    await signInWith(api, 'sign-in', { name, password: 'wrong' }, { 'X-Forwarded-For': '192.0.2.9' });
  const admin = await staffOn(api, 'admin');
  const found = async (filters) =>
    (await admin.get('audit', filters)).items.map(({ account, action, detail }) => [account, action, detail]);
  const failure = ['loc', 'sign-in failed', '192.0.2.9'];
  expect((await found({ action: 'sign-in failed' })).slice(0, 2)).toEqual([
    [null, ...failure.slice(1)],
    failure,
  ]);
  expect(await found({ account: ' Loc' })).toEqual([failure]);

  const now = Date.parse('2020-03-01T23:59:59+07:00');
  await audit({ db: api.db, now }, 'cu', { action: 'refunded', order_code: 'DHCU' });
  const old = [['cu', 'refunded', '']];
  expect(await found({ order_code: 'dhcu' })).toEqual(old);
  expect(await found({ from: '2020-03-01', to: '01/03/2020' })).toEqual(old);
  expect(await found({ from: '2020-03-02', account: 'cu' })).toEqual([]);
});
