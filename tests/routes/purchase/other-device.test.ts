import { expect, test } from 'vitest';
import { inTurn, ok, unreachable } from '../../support/fake-api';
import { dialogText, pass, tap } from '../../support/open-page';
import { result } from './package-form';
import { open } from './samples';

const OTHER = ok({ other: { order_id: 'O9', order_code: 'DH9', total: 90_000 } });
const FREE = ok({ other: null });
const status = (more) => ok({ payment_status: 'PENDING', state: 'OPEN', orderCode: 'DH9', ...more });

async function confirm(handOver) {
  const page = await open('package', {
    get_info: ok({ phone: '0900000001', capabilities: ['hand_over'] }),
    get_order_code: status({ atHost: true }),
    'hand-over': handOver,
    'call-off': ok({}),
  });
  await tap('Xác nhận');
  return { ...page, payments: () => page.host.params('paymentV2').length };
}

test('a first purchase that another device is paying is asked about, and opens if the customer insists', async () => {
  const { api, payments } = await confirm(inTurn(OTHER, FREE));
  expect([dialogText(), payments()]).toEqual([expect.stringContaining('DH9 đang được thanh toán'), 0]);
  await tap('Vẫn đặt đơn này');
  expect([api.named('hand-over')[1].data.despite, payments()]).toEqual([['O9'], 1]);
});

test("'Chờ kết quả' waits for the other device's order, also a replaced one, and shows what was paid", async () => {
  const { api, payments } = await confirm(OTHER);
  api.answers.get_order_code = status({ payment_status: 'FAIL', state: 'EXPIRED', atHost: true });
  await tap('Chờ kết quả');
  await pass(6000);
  expect(dialogText()).toContain('Đang kiểm tra kết quả');
  api.answers.get_order_code = status({ payment_status: 'SUCCESS', state: 'PAID' });
  await pass(3000);
  expect([dialogText(), payments()]).toEqual([expect.stringMatching(/hoàn tất.*DH9.*90\.000đ/), 0]);
});

test('the wait ends when the other device calls its payment off, and Confirm then works', async () => {
  const { api, payments } = await confirm(inTurn(OTHER, FREE));
  await tap('Chờ kết quả');
  api.answers.get_order_code = status({ abandoned: true });
  await pass(3000);
  await tap('Xác nhận');
  expect(payments()).toBe(1);
});

test('the server hears of a payment that the host calls off', async () => {
  const { api, host } = await confirm(FREE);
  await result(host, { status_type: 'cancel' });
  const [{ data: handed }] = api.named('hand-over');
  expect(api.named('call-off')).toMatchObject([{ data: { order_id: 'O1', turn: handed.turn } }]);
});

test('no payment opens while the server cannot be told', async () => {
  const { payments } = await confirm(inTurn(unreachable, FREE));
  expect(payments()).toBe(0);
  await tap('Thử lại');
  expect(payments()).toBe(1);
});

test('a page that is reopened with no result does not say that a bank is at work', async () => {
  await confirm(FREE);
  await open('package', { get_order_code: status({ atHost: true }) });
  expect(dialogText()).toContain('Đang kiểm tra kết quả');
  expect(dialogText()).not.toMatch(/ngân hàng/i);
});
