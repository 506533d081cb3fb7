// Our stand-ins sign with our own code, so here that code meets signatures that others made.
import { createHmac } from 'node:crypto';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { VNPay } from 'vnpay';
import { STAND_INS } from '../../server/platform/gateway-accounts';
import { momo } from '../../server/orders/gateways/momo';
import { vnpay } from '../../server/orders/gateways/vnpay';
import { signBody, signQuery } from '../../server/orders/gateways/vnpay-wire';
import { press } from './gateway-steps';
import { remoteGateways } from './remote-gateways';

const attempt = { id: 'TT1', amount: 150_000, opened_at: Date.now() };
const visit = {
  orderCode: 'DH1',
  returnUrl: 'https://api.example.com/return',
  noticeUrl: 'https://api.example.com/ipn',
  customerAddress: '2001:db8::1',
};

let bank, library;
beforeAll(async () => {
  bank = await remoteGateways();
  const { tmnCode, secret: secureSecret } = STAND_INS.vnpay;
  library = new VNPay({ tmnCode, secureSecret, vnpayHost: bank.origin, queryDrAndRefundHost: bank.origin });
});
afterAll(() => bank.close());

test('VNPay: the notice in the tests of lehuygiang28/vnpay (MIT) is read', () => {
  const notice = new URLSearchParams({
    vnp_Amount: '1000000',
    vnp_BankCode: 'NCB',
    vnp_BankTranNo: 'VNP14422574',
    vnp_CardType: 'ATM',
    vnp_OrderInfo: 'Thanh toan don hang 2024-05-21T02:17:31.249Z',
    vnp_PayDate: '20240521091806',
    vnp_ResponseCode: '00',
    vnp_TmnCode: 'TEST_TMN_CODE',
    vnp_TransactionNo: '14422574',
    vnp_TransactionStatus: '00',
    vnp_TxnRef: '1716257871703',
    vnp_SecureHash:
      '649982421beb422556a1374713c74e58e716ecbd05007c0c0e1f7effdfaf361dbf146889ca446139afe11b9954c4d5c486e99e3b86fcfab6957f29eb0be72895',
  });
  expect(vnpay({ tmnCode: 'TEST_TMN_CODE', secret: 'test_secret' }).readNotice(`${notice}`)).toEqual({
    attemptId: '1716257871703',
    status: 'paid',
    transaction_id: '14422574',
    amount: 10_000,
    paidAt: Date.parse('2024-05-21T09:18:06+07:00'),
  });
});

test.each(['', 'vnp_BankTranNo=&'])(
  'VNPay: a notice with an empty field is read, signed as "%s…"',
  (empty) => {
    const rest = 'vnp_ResponseCode=24&vnp_TmnCode=SAMPLE01&vnp_TxnRef=TT1';
    const hash = createHmac('sha512', 'sample').update(`vnp_Amount=100&${empty}${rest}`).digest('hex');
    const notice = `vnp_Amount=100&vnp_BankTranNo=&${rest}&vnp_SecureHash=${hash}`;
    expect(vnpay({ tmnCode: 'SAMPLE01', secret: 'sample' }).readNotice(notice)?.status).toBe('cancelled');
  },
);

const WHOLE = { id: 'HT2', amount: 150_000 };
const PART = { id: 'HT2', amount: 50_000 };
const EARLIER = { id: 'HT1', amount: 50_000, state: 'done' };

test.each([
  ['one that the bank has', WHOLE, ['02', '06', 150_000, ''], [], 'done'],
  ['one that it still works on', WHOLE, ['02', '05', 150_000, ''], [], 'under_way'],
  ['one that it rejected', WHOLE, ['02', '09', 150_000, ''], [], 'rejected'],
  ['a part that was returned in its portal', WHOLE, ['03', '06', 50_000, ''], [], 'none'],
  ['our part', PART, ['03', '06', 50_000, 'Hoan tien HT2'], [EARLIER], 'done'],
  ['our earlier part', PART, ['03', '06', 50_000, 'Hoan tien HT1'], [EARLIER], 'none'],
  ['either of two equal parts', PART, ['03', '06', 50_000, ''], [EARLIER], 'unknown'],
])('VNPay: asked for our refund, it tells of %s', async (_name, refund, told, others, status) => {
  const [vnp_TransactionType, vnp_TransactionStatus, amount, vnp_OrderInfo] = told;
  const answer = signBody(STAND_INS.vnpay.secret, 'querydr answer', {
    ...{ vnp_ResponseCode: '00', vnp_TxnRef: attempt.id, vnp_Amount: amount * 100 },
    ...{ vnp_TransactionType, vnp_TransactionStatus, vnp_OrderInfo },
  });
  expect(await vnpay(STAND_INS.vnpay, async () => answer).findRefund(refund, attempt, others)).toBe(status);
});

test.each([
  [99, 'declined'],
  [1001, 'declined'],
  [7002, 'confirming'],
])('MoMo: a query that is answered with %i says %s', async (resultCode, status) => {
  expect(await momo(STAND_INS.momo, async () => ({ resultCode })).query(attempt)).toEqual({ status });
});

test('VNPay: the vnpay package builds the same address, also for awkward text', async () => {
  const { pay_url: ours } = await vnpay({ ...STAND_INS.vnpay, origin: bank.origin }).start(attempt, visit);
  const { vnp_SecureHash: _hash, ...fields } = Object.fromEntries(new URL(ours).searchParams);
  const dates = {
    vnp_CreateDate: Number(fields.vnp_CreateDate),
    vnp_ExpireDate: Number(fields.vnp_ExpireDate),
  };
  const theirs = (more) =>
    library.buildPaymentUrl({ ...fields, ...dates, vnp_Amount: attempt.amount, ...more });
  expect(ours).toBe(theirs({}));
  const awkward = { vnp_OrderInfo: "Gói 5 thiết bị & a+b=c (100%) ~*'!" };
  expect(`?${signQuery(STAND_INS.vnpay.secret, { ...fields, ...awkward })}`).toBe(
    new URL(theirs(awkward)).search,
  );
});

test('VNPay: the package accepts our stand-in, and signs queries and refunds as we do', async () => {
  const sent = [];
  const gateway = vnpay(STAND_INS.vnpay, async (_path, body) => void sent.push(body));
  const back = await press(bank, (await gateway.start(attempt, visit)).pay_url, { notice: 'lost' });
  const notice = library.verifyIpnCall(Object.fromEntries(new URL(back).searchParams));
  expect(notice).toMatchObject({ isVerified: true, isSuccess: true, vnp_Amount: 150_000 });

  const refund = { id: 'HT1', order_id: 'PAY1', amount: 150_000, transaction_id: notice.vnp_TransactionNo };
  await Promise.allSettled([gateway.query(attempt), gateway.refund(refund, attempt)]);
  expect(await library.queryDr(sent[0])).toMatchObject({ isVerified: true, vnp_TransactionStatus: '00' });
  // The package checks a refund's answer after dividing its amount by 100, so its verdict on that says nothing.
  expect(await library.refund({ ...sent[1], vnp_Amount: 150_000 })).toMatchObject({ vnp_ResponseCode: '00' });
  expect(bank.calls.map(({ fields }) => fields)).toEqual(sent);
});

/** The sample account that MoMo publishes in momo-wallet/payment. */
const SAMPLE = {
  partnerCode: 'MOMO',
  accessKey: 'F8BBA842ECF85',
  secret: 'K951B6PE1waDMi640xX08PD3vg6EkVlz',
};

test('MoMo: a published notice to its sample account is read', () => {
  const notice = {
    partnerCode: 'MOMO',
    orderId: 'MOMO1712108682648',
    requestId: 'MOMO1712108682648',
    amount: 10000,
    orderInfo: 'pay with MoMo',
    orderType: 'momo_wallet',
    transId: 4014083433,
    resultCode: 0,
    message: 'Thành công.',
    payType: 'qr',
    responseTime: 1712108811069,
    extraData: '',
    signature: '10398fbe70cd3052f443da99f7c4befbf49ab0d0c6cd7dc14efffd6e09a526c0',
  };
  expect(momo(SAMPLE).readNotice(JSON.stringify(notice))).toEqual({
    attemptId: notice.orderId,
    status: 'paid',
    transaction_id: '4014083433',
    amount: 10_000,
    paidAt: notice.responseTime,
  });
});

test.each([
  ['momo://app?action=payWithApp', 'momo://app?action=payWithApp'],
  ['tel:19000000', undefined],
  [undefined, undefined],
])('MoMo: the deeplink %s is passed on as %s', async (given, deeplink) => {
  const payUrl = 'https://momo.example/pay';
  const gateway = momo(SAMPLE, async () => ({ resultCode: 0, payUrl, deeplink: given }));
  expect(await gateway.start(attempt, visit)).toEqual({ pay_url: payUrl, deeplink });
});

test('MoMo: our calls sign the texts that its documentation spells out', async () => {
  const sent = [];
  const gateway = momo(SAMPLE, async (_path, body) => void sent.push(body));
  await Promise.allSettled([
    gateway.start(attempt, visit),
    gateway.query(attempt),
    gateway.refund({ id: 'HT1', order_id: 'PAY1', amount: 150_000, transaction_id: '42' }),
  ]);
  const texts = [
    `amount=150000&extraData=&ipnUrl=${visit.noticeUrl}&orderId=TT1&orderInfo=Thanh toán đơn hàng DH1&partnerCode=MOMO&redirectUrl=${visit.returnUrl}&requestId=TT1&requestType=captureWallet`,
    `orderId=TT1&partnerCode=MOMO&requestId=${sent[1].requestId}`,
    'amount=150000&description=Hoàn tiền PAY1&orderId=HT1&partnerCode=MOMO&requestId=HT1&transId=42',
  ];
  expect(sent.map(({ signature }) => signature)).toEqual(
    texts.map((text) =>
      createHmac('sha256', SAMPLE.secret).update(`accessKey=${SAMPLE.accessKey}&${text}`).digest('hex'),
    ),
  );
});

test('MoMo: a refund that it already knows is looked up by its own reference', async () => {
  const gateway = momo(SAMPLE, async (path, { orderId }) =>
    path === '/v2/gateway/api/refund/query'
      ? { resultCode: 0, refundTrans: [{ orderId, resultCode: 0 }] }
      : { resultCode: 41 },
  );
  expect(await gateway.refund({ id: 'HT1', amount: 150_000, transaction_id: '42' })).toBe('done');
});
