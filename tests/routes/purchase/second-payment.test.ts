import { describe, expect, test } from 'vitest';
import { httpError, inTurn, ok } from '../../support/fake-api';
import { dialogText, pass, tap } from '../../support/open-page';
import { choosePackage, result } from './package-form';
import { open } from './samples';

const WARNING = 'Lần thanh toán trước chưa có kết quả';
const status = (payment_status) => ok({ payment_status, orderCode: 'DH1' });

const openForm = () =>
  open('package', {
    get_order_code: status('PENDING'),
    create_sa_order: inTurn(ok({ order_id: 'O1' }), ok({ order_id: 'O2' })),
  });

async function returnWithNoResult() {
  await tap('Xác nhận');
  document.dispatchEvent(new Event('visibilitychange'));
  await pass(1500);
}
async function confirmAnother() {
  await choosePackage(/Gói 1 /);
  await tap('Xác nhận');
}
const paymentsOf = (host) => host.params('paymentV2').map(({ data }) => data.order_id);

describe('a changed order, while the host and the bank have said nothing of the first', () => {
  async function warned() {
    const page = await openForm();
    await returnWithNoResult();
    await confirmAnother();
    expect([dialogText(), page.api.named('create_sa_order').length]).toEqual([
      expect.stringContaining(WARNING),
      1,
    ]);
    return page;
  }

  test('is paid once the customer insists', async () => {
    const { host } = await warned();
    await tap('Vẫn đặt đơn này');
    expect(paymentsOf(host)).toEqual(['O1', 'O2']);
  });

  test('gives way to the first one’s result if the customer waits', async () => {
    const { api, host } = await warned();
    await tap('Chờ kết quả');
    expect(dialogText()).toContain('Đang xử lý');
    api.answers.get_order_code = status('SUCCESS');
    await pass(3000);
    expect([dialogText(), paymentsOf(host)]).toEqual([expect.stringMatching(/hoàn tất.*150\.000đ/), ['O1']]);
  });

  test('is not made if the bank confirms while the warning shows', async () => {
    const { api, host } = await warned();
    api.answers.get_order_code = status('SUCCESS');
    await tap('Vẫn đặt đơn này');
    expect([dialogText(), paymentsOf(host)]).toEqual([expect.stringContaining('hoàn tất'), ['O1']]);
  });

  test('is warned of after a reload whose "processing" was closed', async () => {
    await openForm();
    await tap('Xác nhận');
    await openForm();
    await tap('Đóng');
    await confirmAnother();
    expect(dialogText()).toContain(WARNING);
  });

  test('is warned of after the gateway has refused a second attempt at the first', async () => {
    const { host } = await openForm();
    await returnWithNoResult();
    await tap('Xác nhận');
    await tap('Vẫn đặt đơn này');
    await result(host, { status_type: 'fail' });
    await confirmAnother();
    expect(dialogText()).toContain(WARNING);
  });
});

test('a changed order needs no warning after a payment that the host called off', async () => {
  const { host } = await openForm();
  await tap('Xác nhận');
  await result(host, { status_type: 'cancel' });
  await confirmAnother();
  expect(paymentsOf(host)).toEqual(['O1', 'O2']);
});

test.each([
  ['was paid meanwhile is shown instead of a new one', status('SUCCESS'), ['O1']],
  ['cannot be looked up blocks nothing', httpError(404), ['O1', 'O2']],
])('on a page left open for hours, an unanswered order that %s', async (_, answer, payments) => {
  const { api, host } = await openForm();
  await returnWithNoResult();
  await pass(2 * 3_600_000);
  api.answers.get_order_code = answer;
  await tap('Xác nhận');
  expect(paymentsOf(host)).toEqual(payments);
});

test('an open order stored without `unanswered` is still read', async () => {
  const order = { owner: '0900000001', key: 'k', intent: '', id: 'O1', payload: {}, stage: 'reported' };
  const at = Date.parse('2030-01-01T00:00:00+07:00');
  localStorage.setItem(
    'open_orders_purchase',
    JSON.stringify([{ ...order, summary: { price: 1 }, at, placedAt: at }]),
  );
  await open('package');
  expect(dialogText()).toContain('Đơn hàng hoàn tất!');
});
