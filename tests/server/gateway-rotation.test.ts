import { expect, onTestFinished, test } from 'vitest';
import { STAND_INS } from '../../server/platform/gateway-accounts';
import { gatewaysAt } from '../deploy/support/operator';
import { noticeOf, press, started } from './gateway-steps';
import { lastingDatabase, startApi } from './harness';
import { chargesOf } from './orders';

const OLD = {
  VNPAY_HASH_SECRET: STAND_INS.vnpay.secret,
  MOMO_SECRET_KEY: STAND_INS.momo.secret,
  MOMO_ACCESS_KEY: STAND_INS.momo.accessKey,
};
const eachKey = (entry) => Object.fromEntries(Object.entries(OLD).map(entry));

test.each(['momo', 'vnpay'])(
  'a notice that %s signed before its secret changed still pays',
  async (gateway) => {
    const database = await lastingDatabase();
    async function serve(env) {
      const api = await startApi({ env: { ...database, ...env } });
      onTestFinished(api.close);
      return api;
    }
    const before = await serve({});
    const { id, url } = await started(before, gateway);
    const notice = noticeOf(await press(before, url, { notice: 'lost' }), gateway);
    const changed = { ...gatewaysAt('https://gateway.invalid'), ...eachKey(([name]) => [name, 'changed']) };

    await (await serve(changed)).app.request(...notice);
    expect(await chargesOf(before, id)).toEqual([]);
    const previous = eachKey(([name, text]) => [`${name}_PREVIOUS`, text]);
    await (await serve({ ...changed, ...previous })).app.request(...notice);
    expect(await chargesOf(before, id)).toMatchObject([{ gateway, state: 'PAID' }]);
  },
);
