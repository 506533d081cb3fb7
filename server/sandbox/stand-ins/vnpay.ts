import { callPath } from '../../../src/contract/call';
import { vnpayNotice } from '../../../src/contract/gateways';
import { readDate } from '../../../src/contract/rules/dates';
import { randomCode } from '../../platform/codes';
import { STAND_INS } from '../../platform/gateway-accounts';
import { flatFields } from '../../orders/gateways/flat-fields';
import { isSigned, readQuery, signBody, signQuery, vnpayTime } from '../../orders/gateways/vnpay-wire';
import { bodyText, parseJson } from '../../platform/http/body';
import type { Call } from '../../platform/http/route';
import { findSale, refundSale, standingOf, type Bank, type Sale } from './bank';

const { tmnCode, secret } = STAND_INS.vnpay;

const RESPONSE_CODES = { pay: '00', decline: '51', cancel: '24' };
const STATUSES = { waiting: '01', confirming: '01', pay: '00', decline: '02', cancel: '11' };

const readTime = (text = '') => readDate(text.replace(/^(....)(..)(..)(..)(..)(..)$/, '$1-$2-$3 $4:$5:$6'));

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
    return (
      (await findSale(call, 'vnpay', fields.vnp_TxnRef)) ?? {
        reference: fields.vnp_TxnRef,
        amount: Number(fields.vnp_Amount) / 100,
        info: fields.vnp_OrderInfo ?? '',
        returnUrl: fields.vnp_ReturnUrl ?? '',
        expiresAt: readTime(fields.vnp_ExpireDate) ?? 0,
      }
    );
  },
  tell(sale, { callSelf, settings }) {
    const outcome = sale.result?.outcome ?? 'cancel';
    const query = signQuery(secret, {
      ...describe(sale),
      vnp_CardType: 'ATM',
      vnp_ResponseCode: RESPONSE_CODES[outcome],
      vnp_TransactionStatus: outcome === 'pay' ? '00' : '02',
    });
    return { query, notify: () => callSelf(`${callPath(vnpayNotice, settings)}?${query}`) };
  },
};

const refusal = (vnp_ResponseCode: string, vnp_Message: string) => ({ vnp_ResponseCode, vnp_Message });

async function answer(request: ReturnType<typeof flatFields>, call: Call<object>) {
  const { vnp_Command: command, vnp_RequestId: id } = request;
  if (!id || (command !== 'querydr' && command !== 'refund')) return refusal('03', 'Invalid data format');
  if (request.vnp_TmnCode !== tmnCode) return refusal('02', 'Invalid merchant');
  if (!isSigned(secret, command, request)) return refusal('97', 'Invalid checksum');
  const sale = await findSale(call, 'vnpay', request.vnp_TxnRef);
  if (!sale) return refusal('91', 'Transaction not found');
  if (command === 'refund') {
    const result = await refundSale(call, 'vnpay', sale, id, Number(request.vnp_Amount) / 100);
    if (result === 'repeated') return refusal('94', 'Refund already requested');
    if (result === 'refused') return refusal('95', 'Refund refused');
  }
  const isRefunded = command === 'refund' || sale.refund?.done;
  return signBody(secret, `${command} answer`, {
    ...describe(sale),
    vnp_ResponseId: randomCode('', 32),
    vnp_Command: command,
    vnp_ResponseCode: '00',
    vnp_Message: 'Success',
    vnp_TransactionType: isRefunded ? '02' : '01',
    vnp_TransactionStatus: isRefunded ? '05' : STATUSES[standingOf(sale)],
  });
}

export const answerAsVnpay = async (call: Call<object>) =>
  call.http.json(await answer(flatFields(parseJson(await bodyText(call.http))), call));
