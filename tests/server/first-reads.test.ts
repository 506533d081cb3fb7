import { expect, test } from 'vitest';
import { calls } from '../../src/contract/calls';
import { authPath, servicePath } from '../support/paths';
import { useApi } from './harness';

const api = useApi();
const signIn = (Token, reads) => api.post(authPath(api.settings), { reads }, { Token });

const READS = {
  'purchase.listContracts': 'get_list_contracts',
  'purchase.listPackages': 'get_list_sa_services',
  'purchase.getHistory': 'order_history',
  'purchase.getSubscription': 'detail',
};

test.each(['new', 'active'])(
  'a sign-in of a(n) %s customer answers each read as its call does',
  async (persona) => {
    const customer = await api.signIn(persona);
    const { answers } = await signIn(customer.appToken, Object.keys(READS));
    const alone = await Promise.all(
      Object.values(READS).map((event) => customer.event(servicePath(api.settings), event)),
    );
    expect(answers.map((body) => ({ http: 200, ...body }))).toEqual(alone);
  },
);

test('a sign-in answers nothing that writes, that is for another caller or that is no call', async () => {
  const { appToken } = await api.signIn('active');
  const others = calls
    .filter(({ call }) => call.writes || call.caller !== 'customer')
    .map(({ name }) => name);
  for (const name of [...others, 'purchase.nothing', '__proto__', ''])
    expect([name, await signIn(appToken, [name])]).toMatchObject([name, { status: 1, answers: [null] }]);
});

test('a read that needs data leaves the page to make it', async () => {
  const { appToken } = await api.signIn();
  expect((await signIn(appToken, ['purchase.checkPhone', 'purchase.listPackages'])).answers).toMatchObject([
    null,
    { status: 1 },
  ]);
});

test('a sign-in takes four reads at most, and none from a false token', async () => {
  const { appToken } = await api.signIn();
  expect(await signIn(appToken, Array(5).fill('purchase.listPackages'))).toMatchObject({
    http: 400,
    status: 0,
  });
  expect(await signIn(appToken)).not.toHaveProperty('answers');
  expect(await signIn('nonsense', ['purchase.listPackages'])).toEqual({
    http: 401,
    status: 1003,
    msg: expect.any(String),
  });
});
