import { callPath } from '../../../src/contract/call';
import { momoNotice } from '../../../src/contract/gateways';
import { momoPage } from '../../../src/contract/stand-ins';
import { MINUTE } from '../../platform/clock';
import { STAND_INS } from '../../platform/gateway-accounts';
import { takesAmount } from '../../orders/gateway-rules';
import { flatFields } from '../../orders/gateways/flat-fields';
import { isSignedFor, signMessage } from '../../orders/gateways/momo-wire';
import { bodyText, parseJson } from '../../platform/http/body';
import type { Call } from '../../platform/http/route';
import { changeSale, findSale, refundSale, standingOf, stateOfRefund, type Bank, type Sale } from './bank';

type Fields = ReturnType<typeof flatFields>;

const account = STAND_INS.momo;

const RESULTS = {
  waiting: { resultCode: 1000, message: 'Giao dịch đang chờ xác nhận.' },
  confirming: { resultCode: 7000, message: 'Giao dịch đang được xử lý.' },
  suspicious: { resultCode: 7002, message: 'Giao dịch đang được nhà cung cấp xử lý.' },
  pay: { resultCode: 0, message: 'Thành công.' },
  decline: { resultCode: 1001, message: 'Tài khoản không đủ tiền.' },
  cancel: { resultCode: 1006, message: 'Người dùng từ chối thanh toán.' },
};
const INELIGIBLE = { resultCode: 1088, message: 'Giao dịch không được hoàn tiền.' };
const REFUNDS = {
  done: RESULTS.pay,
  'under way': RESULTS.confirming,
  busy: { resultCode: 1080, message: 'Hoàn tiền thất bại. Vui lòng thử lại sau một giờ.' },
  repeated: { resultCode: 41, message: 'Trùng orderId.' },
  'too much': { resultCode: 1081, message: 'Giao dịch có thể đã được hoàn tiền.' },
  ...{ fails: INELIGIBLE, rejected: INELIGIBLE, unpaid: INELIGIBLE },
};
const NOT_FOUND = { resultCode: 42, message: 'Không tìm thấy orderId.' };

export const momoBank: Bank = {
  name: 'momo',
  title: 'MoMo (giả lập)',
  saleAt: (call) => findSale(call, 'momo', call.http.req.query('t')),
  tell({ reference, amount, info, result }, { callSelf, settings }) {
    const notice = signMessage(account, 'notice', {
      ...{ orderId: reference, requestId: reference, amount, orderInfo: info, extraData: '' },
      ...{
        orderType: 'momo_wallet',
        payType: 'qr',
        transId: result?.transaction,
        responseTime: result?.knownAt,
      },
      ...RESULTS[result?.outcome ?? 'cancel'],
    });
    const init = {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(notice),
    };
    return {
      query: new URLSearchParams(
        Object.entries(notice).map(([name, value]): [string, string] => [name, String(value)]),
      ).toString(),
      notify: () => callSelf(callPath(momoNotice, settings), init),
    };
  },
};

async function create(request: Fields, call: Call<object>) {
  const { orderId: reference = '', orderInfo: info = '', redirectUrl: returnUrl = '' } = request;
  const amount = Number(request.amount);
  if (!takesAmount('momo', amount) || !URL.canParse(returnUrl)) {
    return { resultCode: 22, message: 'Số tiền hoặc địa chỉ không hợp lệ.' };
  }
  const expiresAt = Date.now() + Number(request.orderExpireTime ?? 100) * MINUTE;
  const sale: Sale = { reference, amount, info, returnUrl, expiresAt };
  if (!(await changeSale(call, 'momo', reference, (earlier) => (earlier ? undefined : sale))))
    return REFUNDS.repeated;
  // Called by its own server, it has no address but the one at which that server was reached.
  const { origin } = new URL(call.http.env ? call.http.req.url : returnUrl);
  return { ...RESULTS.pay, amount, payUrl: `${origin}${momoPage.path}?t=${encodeURIComponent(reference)}` };
}

async function query(request: Fields, call: Call<object>) {
  const sale = await findSale(call, 'momo', request.orderId);
  if (!sale) return NOT_FOUND;
  const { amount, result, refunds = [] } = sale;
  const isOver = !result && Date.now() >= sale.expiresAt;
  return {
    ...(isOver ? { resultCode: 1005, message: 'Giao dịch đã hết hạn.' } : RESULTS[standingOf(sale)]),
    amount,
    transId: result?.transaction ?? 0,
    refundTrans: refunds.map((one) => ({
      orderId: one.id,
      amount: one.amount,
      ...REFUNDS[stateOfRefund(one, call.now)],
    })),
  };
}

async function refund(request: Fields, call: Call<object>) {
  const sale = await findSale(call, 'momo', request.transId);
  if (!sale) return NOT_FOUND;
  const amount = Number(request.amount);
  const made = await refundSale(call, 'momo', sale, {
    id: request.orderId ?? '',
    amount,
    info: request.description ?? '',
  });
  if (typeof made === 'string') return { ...REFUNDS[made], amount };
  return {
    ...(made.fate === 'timeout' ? RESULTS.confirming : REFUNDS[stateOfRefund(made, call.now)]),
    amount,
  };
}

const CALLS = { create, query, refund };

export async function answerAsMomo(call: Call<object>) {
  const { http } = call;
  const name = http.req.param('call');
  if (name !== 'create' && name !== 'query' && name !== 'refund') return http.notFound();
  const request = flatFields(parseJson(await bodyText(http)));
  if (!isSignedFor(account, name, request))
    return http.json({ resultCode: 13, message: 'Xác thực thất bại.' }, 400);
  const { partnerCode, orderId, requestId } = request;
  return http.json({
    partnerCode,
    orderId,
    requestId,
    responseTime: Date.now(),
    ...(await CALLS[name](request, call)),
  });
}
