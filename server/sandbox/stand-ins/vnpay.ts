import { callPath } from '../../../src/contract/call';
import { vnpayNotice } from '../../../src/contract/gateways';
import { randomCode } from '../../platform/codes';
import { STAND_INS } from '../../platform/gateway-accounts';
import { readFact, writeFact } from '../../platform/database/facts';
import { takesAmount, TERMS } from '../../orders/gateway-rules';
import { flatFields } from '../../orders/gateways/flat-fields';
import {
  isSigned,
  readQuery,
  readVnpayTime,
  signBody,
  signQuery,
  vnpayTime,
} from '../../orders/gateways/vnpay-wire';
import { bodyText, parseJson } from '../../platform/http/body';
import type { Call } from '../../platform/http/route';
import {
  findSale,
  liveRefunds,
  refundSale,
  standingOf,
  stateOfRefund,
  type Bank,
  type Sale,
  type SaleRefund,
} from './bank';
import { isSwitched } from './switches';

const { tmnCode, secret } = STAND_INS.vnpay;

const RESPONSE_CODES = { pay: '00', decline: '51', cancel: '24', suspicious: '07' };
const STATUSES = {
  waiting: '01',
  confirming: '01',
  pay: '00',
  decline: '02',
  cancel: '11',
  suspicious: '07',
};
const REFUND_STATUSES = { 'under way': '05', done: '06', rejected: '09', fails: '09', busy: '09' };

const describe = ({ reference, amount, info, result }: Sale) => ({
  vnp_TmnCode: tmnCode,
  vnp_TxnRef: reference,
  vnp_Amount: String(amount * 100),
  vnp_OrderInfo: info,
  vnp_BankCode: 'NCB',
  vnp_PayDate: result && vnpayTime(result.knownAt),
  vnp_TransactionNo: String(result?.transaction ?? 0),
});

export const vnpayBank: Bank = {
  name: 'vnpay',
  title: 'VNPay (giả lập)',
  async saleAt(call) {
    const fields = readQuery(secret, new URL(call.http.req.url).search);
    if (!fields?.vnp_TxnRef || fields.vnp_TmnCode !== tmnCode || fields.vnp_Command !== 'pay')
      return undefined;
    if (!takesAmount('vnpay', Number(fields.vnp_Amount) / 100)) return undefined;
    return (
      (await findSale(call, 'vnpay', fields.vnp_TxnRef)) ?? {
        reference: fields.vnp_TxnRef,
        amount: Number(fields.vnp_Amount) / 100,
        info: fields.vnp_OrderInfo ?? '',
        returnUrl: fields.vnp_ReturnUrl ?? '',
        expiresAt: readVnpayTime(fields.vnp_ExpireDate) ?? 0,
      }
    );
  },
  tell(sale, { callSelf, settings }) {
    const outcome = sale.result?.outcome ?? 'cancel';
    const query = signQuery(secret, {
      ...describe(sale),
      vnp_CardType: 'ATM',
      vnp_ResponseCode: RESPONSE_CODES[outcome],
      vnp_TransactionStatus: outcome === 'cancel' ? '02' : STATUSES[outcome],
    });
    return { query, notify: () => callSelf(`${callPath(vnpayNotice, settings)}?${query}`) };
  },
};

const refusal = (vnp_ResponseCode: string, vnp_Message: string) => ({ vnp_ResponseCode, vnp_Message });

/** For five minutes after it has answered a query, it answers no other about that payment. */
async function isTooSoon(call: Call<object>, reference = '') {
  const key = `stand-in asked ${encodeURIComponent(reference)}`;
  const since = call.now - Number((await readFact(call.db, key)) ?? 0);
  if (since >= 0 && since < TERMS.vnpay.queryGapMs) return !(await isSwitched(call, 'vnpay', 'unrationed'));
  await writeFact(call.db, key, String(call.now));
  return false;
}

/** A refund that it turned away at once leaves no trace. */
const wasTakenOn = ({ fate }: SaleRefund) => fate !== 'fails' && fate !== 'busy';

function signedAnswer(
  command: 'querydr' | 'refund',
  sale: Sale,
  refund: SaleRefund | undefined,
  now: number,
) {
  const about = refund
    ? {
        vnp_Amount: String(refund.amount * 100),
        vnp_OrderInfo: refund.info,
        vnp_TransactionType: refund.amount < sale.amount ? '03' : '02',
        vnp_TransactionStatus: REFUND_STATUSES[stateOfRefund(refund, now)],
      }
    : { vnp_TransactionType: '01', vnp_TransactionStatus: STATUSES[standingOf(sale)] };
  return signBody(secret, `${command} answer`, {
    ...describe(sale),
    ...{
      vnp_ResponseId: randomCode('', 32),
      vnp_Command: command,
      vnp_ResponseCode: '00',
      vnp_Message: 'Success',
    },
    ...about,
  });
}

async function answer(request: ReturnType<typeof flatFields>, call: Call<object>) {
  const { vnp_Command: command, vnp_RequestId: id } = request;
  if (!id || (command !== 'querydr' && command !== 'refund')) return refusal('03', 'Invalid data format');
  if (request.vnp_TmnCode !== tmnCode) return refusal('02', 'Invalid merchant');
  if (!isSigned(secret, command, request)) return refusal('97', 'Invalid checksum');
  if (command === 'querydr' && (await isTooSoon(call, request.vnp_TxnRef)))
    return refusal('94', 'Duplicate request');
  const sale = await findSale(call, 'vnpay', request.vnp_TxnRef);
  if (!sale) return refusal('91', 'Transaction not found');
  if (command === 'querydr')
    return signedAnswer(command, sale, sale.refunds?.filter(wasTakenOn).at(-1), call.now);

  const amount = Number(request.vnp_Amount) / 100;
  const isRepeat = liveRefunds(sale, call.now).some((earlier) => earlier.amount === sale.amount);
  const made = isRepeat
    ? 'repeated'
    : await refundSale(call, 'vnpay', sale, { id, amount, info: request.vnp_OrderInfo ?? '' });
  if (made === 'repeated') return refusal('94', 'Refund already requested');
  if (made === 'too much') return refusal('93', 'Invalid refund amount');
  if (made === 'unpaid' || made.fate === 'fails') return refusal('95', 'Refund refused');
  if (made.fate === 'busy') return refusal('16', 'No refund can be made at this time');
  return made.fate === 'timeout' ? refusal('98', 'Timeout') : signedAnswer(command, sale, made, call.now);
}

export const answerAsVnpay = async (call: Call<object>) =>
  call.http.json(await answer(flatFields(parseJson(await bodyText(call.http))), call));
