import { randomCode } from '../../platform/codes';
import { ATTEMPT_LIFE_MS, type AttemptStatus } from '../gateway-rules';
import type { Attempt } from '../../platform/database/schema/orders';
import type { VnpayAccount } from '../../platform/gateway-accounts';
import { chargeIn, codeOnly, flatFields } from './flat-fields';
import type { Acknowledgement, Gateway, Post } from './gateway';
import {
  API_PATH,
  isSigned,
  PAY_PATH,
  readQuery,
  signBody,
  signQuery,
  vnpayTime,
  type Fields,
} from './vnpay-wire';

const OK = '00';
const FULL_REFUND = '02';
const PART_REFUND = '03';
const REFUND_REJECTED = '09';
/** Required on each call, and only recorded. */
const OUR_ADDRESS = '127.0.0.1';

/** By `vnp_TransactionStatus`. 04 was reversed by the bank, and 07 is held as suspicious. */
const BY_STATUS = new Map<string | undefined, AttemptStatus>([
  ['00', 'paid'],
  ['10', 'paid'],
  ['20', 'paid'],
  ['01', 'waiting'],
  ['07', 'confirming'],
  ['02', 'declined'],
  ['04', 'declined'],
  ['08', 'cancelled'],
  ['11', 'cancelled'],
]);
/** By a notice's `vnp_ResponseCode`: suspicious, timed out, cancelled. Any other is a failure. */
const BY_RESPONSE = new Map<string, AttemptStatus>([
  ['07', 'confirming'],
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

/** Once a payment has a refund, a query tells of that instead. */
const isOfRefund = ({ vnp_TransactionType: type, vnp_TransactionStatus: status = '' }: Answer) =>
  type === FULL_REFUND || type === PART_REFUND || ['05', '06', REFUND_REJECTED].includes(status);

/** `done` once VNPay has taken the refund on: the bank's part can take days. A part was returned in its portal. */
function refundStatus({ vnp_TransactionType: type, vnp_TransactionStatus: status }: Answer) {
  if (type === PART_REFUND || status === REFUND_REJECTED || status === '02') return 'refused';
  return status === '01' ? 'under_way' : 'done';
}

export function vnpay(
  { origin, tmnCode, secret, previousSecret = secret }: VnpayAccount,
  post: Post,
): Gateway {
  const common = { vnp_Version: '2.1.0', vnp_TmnCode: tmnCode };

  async function call(command: 'querydr' | 'refund', attempt: Attempt, fields: Fields) {
    const request = signBody(secret, command, {
      ...common,
      ...fields,
      // It refuses an id that it has seen that day, even in a call that failed. It refunds a payment once, whatever the id.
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
        // It takes no diacritics here.
        vnp_OrderInfo: `Thanh toan don hang ${visit.orderCode}`,
        vnp_OrderType: 'other',
        vnp_ReturnUrl: visit.returnUrl,
        vnp_IpAddr: visit.customerAddress || OUR_ADDRESS,
        vnp_CreateDate: vnpayTime(attempt.opened_at),
        vnp_ExpireDate: vnpayTime(attempt.opened_at + ATTEMPT_LIFE_MS),
      });
      return Promise.resolve({ pay_url: `${origin}${PAY_PATH}?${signed}` });
    },

    readNotice(text) {
      const fields = readQuery(secret, text) ?? readQuery(previousSecret, text) ?? {};
      const { vnp_TxnRef: attemptId, vnp_ResponseCode: code, vnp_TransactionStatus: status = OK } = fields;
      // The customer holds the payment's address, which is signed in the same way but has no response code.
      if (!attemptId || !code || fields.vnp_TmnCode !== tmnCode) return undefined;
      if (code === OK && status === OK) {
        const charge = chargeOf(fields);
        return charge && { attemptId, ...charge };
      }
      // Where its two codes disagree, a query decides.
      const failure = code === OK ? 'unknown' : (BY_RESPONSE.get(code) ?? 'declined');
      return { attemptId, status: failure, amount: Number(fields.vnp_Amount) / 100 };
    },

    acknowledge(how) {
      const [RspCode, Message] = ACKNOWLEDGEMENTS[how];
      return Response.json({ RspCode, Message }, { headers: { 'Cache-Control': 'no-store' } });
    },

    async query(attempt) {
      const answer = await query(attempt);
      // It knows nothing of an address that was never opened.
      if (answer.vnp_ResponseCode === '91') return { status: 'waiting' };
      if (answer.vnp_ResponseCode === '94') return { status: 'too_soon' };
      if (answer.vnp_ResponseCode !== OK) throw unusable(answer);
      if (isOfRefund(answer)) return { status: refundStatus(answer) === 'done' ? 'declined' : 'unknown' };
      const status = BY_STATUS.get(answer.vnp_TransactionStatus) ?? 'unknown';
      return status === 'paid' ? (chargeOf(answer) ?? { status: 'unknown' }) : { status };
    },

    async refund(refund, attempt) {
      const answer = await call('refund', attempt, {
        vnp_TransactionType: FULL_REFUND,
        vnp_Amount: refund.amount * 100,
        vnp_TransactionNo: refund.transaction_id,
        vnp_CreateBy: 'telco-webview',
        vnp_OrderInfo: `Hoan tien ${refund.order_id}`,
      });
      const code = answer.vnp_ResponseCode;
      if (code === OK) return refundStatus(answer);
      if (code === '94') return 'under_way';
      if (!code || code === '99') throw unusable(answer);
      return 'refused';
    },

    async findRefund(_refund, attempt) {
      const answer = await query(attempt);
      if (answer.vnp_ResponseCode === '94') return 'unknown';
      if (answer.vnp_ResponseCode !== OK) throw unusable(answer);
      return isOfRefund(answer) ? refundStatus(answer) : 'none';
    },
  };
}
