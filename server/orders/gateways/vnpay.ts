import { randomCode } from '../../platform/codes';
import { ATTEMPT_LIFE_MS } from '../gateway-rules';
import type { Attempt, AttemptStatus, Refund, RefundStatus } from '../../platform/database/schema/orders';
import type { VnpayAccount } from '../../platform/gateway-accounts';
import { chargeIn, codeOnly, flatFields, orderCodeIn } from './flat-fields';
import type { Acknowledgement, Gateway, Post } from './gateway';
import {
  API_PATH,
  isSigned,
  PAY_PATH,
  readQuery,
  readVnpayTime,
  signBody,
  signQuery,
  vnpayTime,
  type Fields,
} from './vnpay-wire';

const OK = '00';
const FULL_REFUND = '02';
const PART_REFUND = '03';
const REFUND_REJECTED = '09';
/**
 * The answers to a refund that say that none was made: a wrong merchant, format, payment, amount or signature. After any
 * other, such as 98 for a timeout or 08 and 16 for "not now", only a query can tell.
 */
const REFUSALS = ['02', '03', '91', '93', '95', '97'];
/** VNPay requires an IP address on each call, but only records it. */
const OUR_ADDRESS = '127.0.0.1';

/** By `vnp_TransactionStatus`. 04 was reversed by the bank, and 07 is held as suspicious. */
const BY_STATUS = new Map<string | undefined, AttemptStatus>([
  ['00', 'paid'],
  ['10', 'paid'],
  ['20', 'paid'],
  ['01', 'waiting'],
  ['07', 'suspicious'],
  ['02', 'declined'],
  ['04', 'declined'],
  ['08', 'cancelled'],
  ['11', 'cancelled'],
]);
/** By a notice's `vnp_ResponseCode`: suspicious, timed out, cancelled. Any other is a failure. */
const BY_RESPONSE = new Map<string, AttemptStatus>([
  ['07', 'suspicious'],
  ['11', 'cancelled'],
  ['24', 'cancelled'],
]);

const ACKNOWLEDGEMENTS: Record<Acknowledgement, [string, string]> = {
  taken: ['00', 'Confirm Success'],
  repeated: ['02', 'Order already confirmed'],
  'unknown attempt': ['01', 'Order not found'],
  'wrong amount': ['04', 'Invalid amount'],
  forged: ['97', 'Invalid signature'],
  fault: ['99', 'Unknown error'],
};

type Answer = ReturnType<typeof flatFields>;

const chargeOf = (fields: Answer) => chargeIn(fields.vnp_TransactionNo, Number(fields.vnp_Amount) / 100);
const unusable = (answer: Answer) =>
  new Error(`VNPay answered with code ${codeOnly(answer.vnp_ResponseCode)}`);

/** Once a payment has a refund, a query describes the refund in place of the payment. */
const isOfRefund = ({ vnp_TransactionType: type, vnp_TransactionStatus: status = '' }: Answer) =>
  type === FULL_REFUND || type === PART_REFUND || ['05', '06', REFUND_REJECTED].includes(status);

/** A refund is `done` once VNPay has passed it to the bank, with 06. Until then, at 05, it can still be rejected. */
function refundStatus({ vnp_TransactionStatus: status = '' }: Answer): RefundStatus {
  if (status === REFUND_REJECTED || status === '02') return 'rejected';
  return status === '06' || BY_STATUS.get(status) === 'paid' ? 'done' : 'under_way';
}

export function vnpay(
  { origin, payPath = PAY_PATH, tmnCode, secret, previousSecret = secret }: VnpayAccount,
  post: Post,
): Gateway {
  const common = { vnp_Version: '2.1.0', vnp_TmnCode: tmnCode };

  async function call(command: 'querydr' | 'refund', attempt: Attempt, fields: Fields) {
    const request = signBody(secret, command, {
      ...common,
      ...fields,
      // VNPay refuses an id that it has seen that day, even in a call that failed. It refunds a payment once, whatever
      // the id.
      vnp_RequestId: randomCode('YC', 20),
      vnp_Command: command,
      vnp_TxnRef: attempt.id,
      vnp_TransactionDate: vnpayTime(attempt.opened_at),
      vnp_CreateDate: vnpayTime(Date.now()),
      vnp_IpAddr: OUR_ADDRESS,
    });
    const answer = flatFields(await post(API_PATH, request));
    // A refusal comes unsigned.
    if (answer.vnp_ResponseCode !== OK) return answer;
    if (isSigned(secret, `${command} answer`, answer) && answer.vnp_TxnRef === attempt.id) return answer;
    throw new Error('The signature of an answer from VNPay is wrong');
  }
  const query = (attempt: Attempt) => call('querydr', attempt, { vnp_OrderInfo: `Truy van ${attempt.id}` });

  return {
    start(attempt, visit) {
      const signed = signQuery(secret, {
        ...common,
        vnp_Command: 'pay',
        vnp_TxnRef: attempt.id,
        vnp_Amount: attempt.amount * 100,
        vnp_CurrCode: 'VND',
        vnp_Locale: 'vn',
        // VNPay takes no diacritics here.
        vnp_OrderInfo: `Thanh toan don hang ${visit.orderCode}`,
        vnp_OrderType: 'other',
        vnp_ReturnUrl: visit.returnUrl,
        vnp_IpAddr: visit.customerAddress || OUR_ADDRESS,
        vnp_CreateDate: vnpayTime(attempt.opened_at),
        vnp_ExpireDate: vnpayTime(attempt.opened_at + ATTEMPT_LIFE_MS),
      });
      return Promise.resolve({ pay_url: `${origin}${payPath}?${signed}` });
    },

    readNotice(text) {
      const fields = readQuery(secret, text) ?? readQuery(previousSecret, text) ?? {};
      const { vnp_TxnRef: attemptId, vnp_ResponseCode: code, vnp_TransactionStatus: status = OK } = fields;
      // The payment's own address is signed in the same way, and the customer could send it here. It has no response
      // code.
      if (!attemptId || !code || fields.vnp_TmnCode !== tmnCode) return undefined;
      const signed = {
        attemptId,
        amount: Number(fields.vnp_Amount) / 100,
        orderCode: orderCodeIn(fields.vnp_OrderInfo),
        paidAt: readVnpayTime(fields.vnp_PayDate),
      };
      const charge = chargeOf(fields);
      if (!Number.isSafeInteger(signed.amount)) return undefined;
      if (code === OK && status === OK) return { ...signed, ...(charge ?? { status: 'unknown' }) };
      // Where its two codes disagree, a query decides.
      const said =
        status === '07' ? 'suspicious' : code === OK ? 'unknown' : (BY_RESPONSE.get(code) ?? 'declined');
      return { ...signed, transaction_id: charge?.transaction_id, status: said };
    },

    acknowledge(how) {
      const [RspCode, Message] = ACKNOWLEDGEMENTS[how];
      return Response.json({ RspCode, Message }, { headers: { 'Cache-Control': 'no-store' } });
    },

    async query(attempt) {
      const answer = await query(attempt);
      // VNPay answers "not found" until the customer has opened the payment's address.
      if (answer.vnp_ResponseCode === '91') return { status: 'waiting' };
      if (answer.vnp_ResponseCode === '94') return { status: 'too_soon' };
      if (answer.vnp_ResponseCode !== OK) throw unusable(answer);
      const charge = chargeOf(answer);
      // The amount is then the refund's, and the payment was for the one that we signed.
      if (isOfRefund(answer))
        return charge ? { ...charge, amount: attempt.amount, hasRefund: true } : { status: 'unknown' };
      const status = BY_STATUS.get(answer.vnp_TransactionStatus) ?? 'unknown';
      return status === 'paid'
        ? (charge ?? { status: 'unknown' })
        : { status, transaction_id: charge?.transaction_id };
    },

    async refund(refund, attempt) {
      const answer = await call('refund', attempt, {
        vnp_TransactionType: refund.amount < attempt.amount ? PART_REFUND : FULL_REFUND,
        vnp_Amount: refund.amount * 100,
        vnp_TransactionNo: refund.transaction_id,
        vnp_CreateBy: 'telco-webview',
        vnp_OrderInfo: `Hoan tien ${refund.order_id} ${refund.id}`,
      });
      const code = answer.vnp_ResponseCode;
      if (code === OK) return refundStatus(answer);
      if (code === '94') return 'under_way';
      if (REFUSALS.includes(code ?? '')) return 'refused';
      throw unusable(answer);
    },

    async findRefund(refund, attempt, others) {
      const answer = await query(attempt);
      if (answer.vnp_ResponseCode === '94') return 'unknown';
      if (answer.vnp_ResponseCode !== OK) throw unusable(answer);
      // VNPay reports only the latest refund, which may be another of ours, or one made in its portal.
      const names = ({ id }: Refund) => answer.vnp_OrderInfo?.includes(id);
      if (!isOfRefund(answer) || others.some(names)) return 'none';
      if (names(refund)) return refundStatus(answer);
      const isWhole = answer.vnp_TransactionType !== PART_REFUND;
      if (isWhole ? refund.amount < attempt.amount : Number(answer.vnp_Amount) !== refund.amount * 100)
        return 'none';
      const hasTwin = others.some(({ amount, state }) => amount === refund.amount && state === 'done');
      return hasTwin ? 'unknown' : refundStatus(answer);
    },
  };
}
