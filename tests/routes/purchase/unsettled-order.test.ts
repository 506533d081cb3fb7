// What every screen says of an order whose result is late.
import { describe, expect, test } from 'vitest';
import { httpError, inTurn, ok, refused, slowly, unreachable } from '../../support/fake-api';
import { fakeHost } from '../../support/fake-host';
import { address, BUY, dialogText, openPage, pass, tap } from '../../support/open-page';
import { confirmButton, pageText, result } from './package-form';
import { open, past, payload, subscription } from './samples';

const status = (payment_status, state?) => ok({ payment_status, state, orderCode: 'DH1' });

async function goTo(view) {
  (await import('../../../src/shell/navigation')).navigate(`${BUY}/${view}`);
  await pass();
}
async function returnWithNoResult() {
  document.dispatchEvent(new Event('visibilitychange'));
  await pass(1500);
}
async function confirmed(answers = {}, route = 'package') {
  const page = await open(route, { get_order_code: status('PENDING'), ...answers });
  await tap('Xác nhận');
  return page;
}
async function processingClosed(answers, route?) {
  const page = await confirmed(answers, route);
  await result(page.host);
  await pass(3000);
  await tap('Đóng');
  return page;
}

describe('while the bank is confirming', () => {
  test('the detail does not say "not registered", and shows the subscription once it is there', async () => {
    const { api } = await processingClosed({ detail: refused('Chưa đăng ký') });
    await goTo('info-detail');
    expect([dialogText(), pageText()]).toEqual([
      '',
      expect.stringMatching(/DH1 đang được xử lý.*không thanh toán lại/),
    ]);
    Object.assign(api.answers, { get_order_code: status('SUCCESS'), detail: subscription() });
    await pass(3000);
    expect([dialogText(), pageText()]).toEqual([
      expect.not.stringContaining('chưa đăng ký'),
      expect.stringMatching(/^(?!.*đang được xử lý).*HD011/),
    ]);
  });

  test.each(['history', 'home', 'package'])(
    '%s says so, and learns of a success ten minutes later',
    async (view) => {
      const { api } = await processingClosed({});
      await goTo(view);
      await pass(600_000);
      expect(pageText()).toContain('DH1 đang được xử lý');
      api.answers.get_order_code = status('SUCCESS');
      await pass(10_000);
      expect(dialogText()).toContain('Đơn hàng hoàn tất!');
    },
  );

  test('a renewal that another device has replaced is still awaited, and lapses only after its hour', async () => {
    const { api } = await processingClosed({ get_order_code: status('FAIL', 'EXPIRED') });
    await pass(3_500_000);
    expect([dialogText(), pageText()]).toEqual(['', expect.stringContaining('đang được xử lý')]);
    await pass(120_000);
    expect(dialogText()).toMatch(/đã hết hạn.*chưa nhận được tiền.*1900 0000.*DH1/);
    await tap('Đóng');
    const checks = api.named('get_order_code').length;
    await pass(60_000);
    expect(api.named('get_order_code')).toHaveLength(checks);
  });
});

describe('after a return with no word from the host', () => {
  test.each([
    ['a late bank', status('PENDING'), status('SUCCESS'), 'Đơn hàng hoàn tất!'],
    ['no connection', unreachable, status('SUCCESS'), 'Đơn hàng hoàn tất!'],
    ['a late refusal', status('PENDING'), status('FAIL'), 'Thanh toán không thành công'],
    ['an order that lapses', status('PENDING', 'OPEN'), status('FAIL', 'EXPIRED'), 'Đơn hàng đã hết hạn'],
  ])('with %s, the form says that the result is not known until it is', async (_, first, last, text) => {
    const { api } = await confirmed({ get_order_code: first });
    await returnWithNoResult();
    await pass(90_000);
    expect([dialogText(), pageText(), confirmButton().disabled]).toEqual([
      '',
      expect.stringContaining('chưa có kết quả thanh toán'),
      false,
    ]);
    api.answers.get_order_code = last;
    await pass(10_000);
    expect([dialogText(), pageText()]).toEqual([
      expect.stringContaining(text),
      expect.not.stringContaining('chưa có kết quả'),
    ]);
  });

  test('a declined payment is told at once, and the form stays', async () => {
    await confirmed({ get_order_code: status('FAIL') });
    await returnWithNoResult();
    expect(dialogText()).toContain('Thanh toán không thành công');
    await tap('Đóng');
    expect([address(), confirmButton().disabled]).toEqual([`${BUY}/package`, false]);
  });

  test('a payment that its gateway calls abandoned is unpaid, and reopens with no question', async () => {
    const { host } = await confirmed({
      get_order_code: ok({ payment_status: 'PENDING', state: 'OPEN', abandoned: true }),
    });
    await returnWithNoResult();
    expect(document.body.textContent).toMatch(/^(?!.*chưa có kết quả).*Thanh toán chưa hoàn tất/);
    await tap('Xác nhận');
    expect(host.named('paymentV2')).toHaveLength(2);
  });

  test('the same order is paid again only after a question', async () => {
    const { api, host } = await confirmed();
    await returnWithNoResult();
    await tap('Xác nhận');
    expect(host.named('paymentV2')).toHaveLength(1);
    await tap('Vẫn đặt đơn này');
    expect([api.named('create_sa_order').length, host.named('paymentV2').length]).toEqual([1, 2]);
  });
});

test.each([
  [status('PENDING', 'REVIEW'), /đang được kiểm tra.*đã nhận tiền.*1900 0000.*DH1/],
  [status('SUCCESS', 'REVIEW'), /đang được kiểm tra/],
  [status('PENDING', 'REFUNDING'), /Đang hoàn tiền.*1900 0000.*DH1/],
  [status('FAIL', 'REFUNDED'), /Đã hoàn tiền.*1900 0000.*DH1/],
  [status('COMPLETED'), /Chưa kiểm tra được kết quả/],
  [ok({ paymentStatus: 'SUCCESS' }), /Chưa kiểm tra được kết quả/],
])('a payment that the server calls %j has its own words', async (answer, text) => {
  await result((await confirmed({ get_order_code: answer })).host);
  expect(dialogText()).toMatch(text);
  expect(dialogText()).not.toMatch(/Đơn hàng hoàn tất|không thành công/);
});

test('a session that ends just after paying mentions the payment, and the next visit shows its result', async () => {
  const expired = httpError(401, { status: 1001 });
  const { api, host } = await confirmed();
  Object.assign(api.answers, { get_order_code: expired, refresh: expired, auth: expired });
  await result(host);
  await pass(30_000);
  expect(dialogText()).toMatch(/^[^|]*kết quả thanh toán.*không thanh toán lại[^|]*$/);
  await tap('Đóng');
  await open('home');
  await pass(100);
  expect(dialogText()).toContain('Đơn hàng hoàn tất!');
});

test('home waits for a slow sign-in before it looks up the customer’s open order', async () => {
  await confirmed();
  sessionStorage.clear();
  const host = fakeHost();
  const { getToken, deviceUserInfo } = host.replies;
  host.replies = {};
  await openPage({
    host,
    answers: { get_order_code: status('SUCCESS'), home: ok({ register: 1, survey: 1 }) },
  });
  await pass(1000);
  host.answer(host.named('getToken')[0], getToken());
  host.answer(host.named('deviceUserInfo')[0], deviceUserInfo());
  await pass(100);
  expect(dialogText()).toContain('Đơn hàng hoàn tất!');
});

describe('history', () => {
  test.each([
    [{ paymentStatus: 'PENDING', state: 'OPEN' }, /Chưa thanh toán$/],
    [{ paymentStatus: 'FAIL', state: 'EXPIRED' }, /Hết hạn thanh toán$/],
    [{ paymentStatus: 'PENDING', state: 'REVIEW' }, /Đang kiểm tra.*đã nhận tiền.*1900 0000/],
    [{ paymentStatus: 'FAIL', state: 'REFUNDED' }, /Đã hoàn tiền.*1900 0000/],
    [{ paymentStatus: 'FAIL', state: 'EXPIRED', reason: 'replaced' }, /Đã thay bằng đơn khác$/],
    [{ paymentStatus: 'FAIL', state: 'REFUNDED', reason: 'phone_in_use' }, /đang dùng một gói khác\. Tiền/],
    [{ paymentStatus: 'SUCCESS', partRefunded: 50_000 }, /Thành công.*đã hoàn 50.000đ/],
    [{ paymentStatus: 'SUCCESS', extraPayment: 'REFUNDED' }, /Thành công.*thừa.*đã được hoàn lại/],
  ])('says of %j where the money is', async (fields, text) => {
    await open('history', { order_history: ok([past(fields)]) });
    expect(pageText()).toMatch(text);
  });

  test('calls a cancelled payment unpaid, though the API says only PENDING', async () => {
    const { host } = await confirmed({ order_history: ok([past({ paymentStatus: 'PENDING' })]) });
    await result(host, { status_type: 'cancel' });
    await goTo('history');
    await pass(3000);
    expect(pageText()).toMatch(/Chưa thanh toán$/);
  });

  test('follows a payment from another device, and then stops asking', async () => {
    const order_history = inTurn(
      ok([past({ paymentStatus: 'PENDING', state: 'PROCESSING' })]),
      ok([past({ paymentStatus: 'SUCCESS', state: 'PAID' })]),
    );
    const { api } = await open('history', { order_history });
    expect(pageText()).toContain('Đang xử lý');
    for (let waits = 0; waits < 3; waits++) await pass(11_000);
    expect([pageText(), api.named('order_history').length]).toEqual([
      expect.stringContaining('Thành công'),
      2,
    ]);
  });
});

test('a cancelled order is not reopened for a phone that has got a package since', async () => {
  const { api, host } = await confirmed();
  await result(host, { status_type: 'cancel' });
  api.answers.check_phone_nb = refused('Số đã có gói', { reason: 'PHONE_IN_USE' });
  await tap('Xác nhận');
  expect([dialogText(), host.named('paymentV2').length]).toEqual([
    expect.stringContaining('đổi số điện thoại'),
    1,
  ]);
});

test('back while an order is being made leaves Confirm usable on return', async () => {
  const { host } = await confirmed({ create_sa_order: slowly(ok(payload)) });
  await goTo('history');
  await goTo('package');
  await tap('Xác nhận');
  await pass(1000);
  expect(host.named('paymentV2')).toHaveLength(1);
});
