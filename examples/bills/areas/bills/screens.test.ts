import { ok, openPage, pass, screen, tap } from 'telco-webview/testing';
import { expect, test } from 'vitest';

const bill = {
  number: 'MAU-1',
  title: 'Cước tháng 12/2029',
  amount: 220_000,
  dueAt: '2030-01-20',
  paid: false,
};
const payload = { trans_id: 'BILL-1', total_amount: 220_000 };
const answers = {
  get_info: ok({ phone: '0900000001', capabilities: ['hand_over'] }),
  list: ok({ contractNo: 'MAU000001', bills: [bill] }),
  order: ok(payload),
  status: ok({ payment_status: 'PENDING' }),
};

test('a bill is paid once the API says so, whatever the app has said', async () => {
  const { host, api } = await openPage({ path: '/bills', answers });
  await tap('Thanh toán 220.000đ');
  expect(host.params('paymentNewBill')).toEqual([{ data: payload }]);

  host.answer(host.named('paymentNewBill')[0], { status_type: 'success', trans_id: 'BILL-1' });
  await pass();
  expect(screen.queryByText('Thanh toán thành công')).toBeNull();

  api.answers.status = ok({ payment_status: 'SUCCESS' });
  await pass(3000);
  expect(screen.getByText('Thanh toán thành công')).toBeTruthy();
});

test('after a reload in the middle of a payment, the customer is asked before paying again', async () => {
  await openPage({ path: '/bills', answers });
  await tap('Thanh toán 220.000đ');

  const { host, api } = await openPage({ path: '/bills', answers });
  await tap('Đóng');
  await tap('Thanh toán 220.000đ');
  expect(screen.getByText(/Lần thanh toán trước chưa có kết quả/)).toBeTruthy();
  expect([...api.named('order'), ...host.named('paymentNewBill')]).toEqual([]);
});
