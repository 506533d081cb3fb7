import { screen } from '@testing-library/preact';
import { describe, expect, test } from 'vitest';
import { PHONE } from '../routes/purchase/package-form';
import { open, payload } from '../routes/purchase/samples';
import { httpError, inTurn, ok, slowly, unreachable } from '../support/fake-api';
import { dialogText, pass, tap, type } from '../support/open-page';

const FIRST = { customerId: 7, phone: '0900000001' };
const SECOND = { customerId: 8, phone: '0900000002' };
const appTokenRefused = httpError(401, { statusCode: 10403 });

const isFirst = ({ headers }) => headers.Authorization === 'Bearer app-1';
/** Every app token but the first is that of `next`. */
const infoOf = (next) => (call) => ok(isFirst(call) ? FIRST : next);
const ordersOf = (api) => api.named('create_sa_order').map(({ headers }) => headers.Authorization);

describe('a renewed app token', () => {
  const openForm = (get_info) =>
    open('package', { get_info, create_sa_order: (call) => (isFirst(call) ? appTokenRefused : ok(payload)) });

  test('of the same customer repeats the order', async () => {
    const { api, host, reload } = await openForm(infoOf(FIRST));
    await tap('Xác nhận');
    expect(ordersOf(api)).toEqual(['Bearer app-1', 'Bearer app-2']);
    expect([host.named('paymentV2').length, reload.mock.calls.length]).toEqual([1, 0]);
  });

  test('of another customer repeats nothing, hides the form and reloads', async () => {
    const { api, host, reload } = await openForm(infoOf(SECOND));
    await type(PHONE, '0900000099');
    await tap('Xác nhận');
    expect([ordersOf(api), host.named('paymentV2'), dialogText()]).toEqual([['Bearer app-1'], [], '']);
    expect([screen.queryByLabelText(PHONE), sessionStorage.getItem('webkit_token')]).toEqual([null, null]);
    expect(reload).toHaveBeenCalledOnce();
  });

  test('of another customer ends the session if a reload has not helped', async () => {
    await openForm(infoOf(SECOND));
    await tap('Xác nhận');
    const { reload } = await openForm(infoOf(SECOND));
    await tap('Xác nhận');
    expect([reload.mock.calls, dialogText()]).toEqual([[], expect.stringContaining('đã hết hạn')]);
  });

  test('is not used until the server has said whose it is', async () => {
    const { api, host } = await openForm(inTurn(ok(FIRST), unreachable, ok(FIRST)));
    await tap('Xác nhận');
    expect(ordersOf(api)).toEqual(['Bearer app-1']);
    api.answers.get_order_code = ok({ payment_status: 'PENDING' });
    await tap('Thử lại');
    expect(host.named('paymentV2')).toHaveLength(1);
  });
});

describe('initServices for another customer, while an order is on its way', () => {
  async function switchDuring(answer, { hostSaysSo }) {
    const page = await open('package', { get_info: infoOf(SECOND), create_sa_order: slowly(answer) });
    await tap('Xác nhận');
    if (hostSaysSo)
      page.host.replies.deviceUserInfo = () => ({ appVersion: '9.1.0', phone_nb: SECOND.phone });
    window.initServices({ data: { token: 'other' } });
    await pass(3000);
    return page;
  }

  test.each([true, false])(
    'does not repeat it with the new token (the host tells: %s)',
    async (hostSaysSo) => {
      const { api, reload } = await switchDuring(appTokenRefused, { hostSaysSo });
      expect([ordersOf(api), reload.mock.calls.length, dialogText()]).toEqual([['Bearer app-1'], 1, '']);
    },
  );

  test('opens no payment, and the order stays the first customer’s', async () => {
    const { host } = await switchDuring(ok(payload), { hostSaysSo: true });
    expect(host.named('paymentV2')).toEqual([]);
    expect(JSON.parse(localStorage.getItem('open_orders_purchase'))).toMatchObject([
      { id: 'O1', owner: FIRST.phone },
    ]);
  });
});
