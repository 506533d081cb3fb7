import { MINUTE } from '../../platform/clock';
import { randomCode } from '../../platform/codes';
import { ATTEMPT_LIFE_MS } from '../gateway-rules';
import type { Attempt, Refund, RefundStatus } from '../../platform/database/schema/orders';
import type { MomoAccount } from '../../platform/gateway-accounts';
import { chargeIn, codeOnly, flatFields, orderCodeIn } from './flat-fields';
import type { Acknowledgement, Gateway, Post, Report } from './gateway';
import { isSignedFor, momoPath, signMessage } from './momo-wire';

type Answer = ReturnType<typeof flatFields>;

const OK = '0';
const AWAITS_CUSTOMER = '1000';
const EXPIRED = '1005';
const CANCELLED = '1006';
const KNOWN_REQUEST = '40';
const KNOWN_ORDER = '41';
const NOT_FOUND = '42';
const UNDER_WAY = ['7000', '7002', '8000'];
/** Authorised. For a payment in one step, as ours are, MoMo says to count it as paid. */
const AUTHORISED = '9000';
/** "The QR code was not made" and "unknown error". MoMo's table marks both as final. */
const FAILED = ['98', '99'];
const REFUND_LATER = '1080';
/** Maintenance, a repeat of the same refund, and another one under way. */
const REFUND_UNDECIDED = ['10', KNOWN_REQUEST, KNOWN_ORDER, '43', AWAITS_CUSTOMER, AUTHORISED, ...UNDER_WAY];

const STATUSES: Record<Acknowledgement, number> = {
  taken: 204,
  repeated: 204,
  'unknown attempt': 204,
  'wrong amount': 204,
  forged: 400,
  fault: 500,
};

const unusable = ({ resultCode }: Answer) => new Error(`MoMo answered with code ${codeOnly(resultCode)}`);

function reportOf({ resultCode = '', transId, amount }: Answer): Report | undefined {
  if (resultCode === OK || resultCode === AUTHORISED) return chargeIn(transId, Number(amount));
  if (resultCode === AWAITS_CUSTOMER) return { status: 'waiting' };
  if (UNDER_WAY.includes(resultCode)) return { status: 'confirming' };
  if (resultCode === EXPIRED || resultCode === CANCELLED) return { status: 'cancelled' };
  // Codes of four digits describe the payment. Shorter and longer ones mean that our call was wrong.
  return /^\d{4}$/.test(resultCode) || FAILED.includes(resultCode) ? { status: 'declined' } : undefined;
}

/** `failure` is the status for a final error: `refused` in the answer to our call, and `rejected` in MoMo's list. */
function refundStatus(code: string, failure: 'refused' | 'rejected'): RefundStatus {
  if (code === OK) return 'done';
  if (code === REFUND_LATER) return 'try_later';
  return REFUND_UNDECIDED.includes(code) ? 'under_way' : failure;
}

/** A refund that has failed has used up its `orderId`. */
const referenceOf = ({ id, resends }: Refund) => (resends ? `${id}-${resends}` : id);

function refundsIn(answer: unknown): Answer[] {
  const { refundTrans } = { ...(answer as { refundTrans?: unknown }) };
  return (Array.isArray(refundTrans) ? refundTrans : []).map(flatFields);
}

/** Finds our refund among those that MoMo lists. Staff may have returned the same amount in MoMo's portal. */
function listedRefund(answer: unknown, refund: Refund, others: Refund[]): RefundStatus | undefined {
  const refunds = refundsIn(answer).filter(
    ({ orderId }) => !others.some(({ id }) => orderId?.startsWith(id)),
  );
  const ours = refunds.find(({ orderId }) => orderId === referenceOf(refund))?.resultCode;
  const status = ours ? refundStatus(ours, 'rejected') : undefined;
  if (status === 'done' || status === 'under_way') return status;
  const alike = refunds.filter(({ amount }) => Number(amount) === refund.amount);
  const statuses = alike.map(({ resultCode = '' }) => refundStatus(resultCode, 'rejected'));
  return statuses.find((one) => one === 'done' || one === 'under_way') ?? status;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function momo(account: MomoAccount, post: Post): Gateway {
  const call = (name: Parameters<typeof momoPath>[0], fields: Record<string, string | number>) =>
    post(momoPath(name), signMessage(account, name, { ...fields, lang: 'vi' }));
  const newRequestId = () => randomCode('YC', 20);
  const query = ({ id }: Attempt) => call('query', { orderId: id, requestId: newRequestId() });

  async function sendRefund(refund: Refund, requestId: string) {
    const sent = await call('refund', {
      orderId: referenceOf(refund),
      requestId,
      amount: refund.amount,
      transId: Number(refund.transaction_id),
      description: `Hoàn tiền ${refund.order_id}`,
    });
    const answer = flatFields(sent);
    if (!answer.resultCode) throw unusable(answer);
    return answer.resultCode;
  }

  return {
    async start(attempt, visit) {
      const created = await call('create', {
        requestType: 'captureWallet',
        orderId: attempt.id,
        requestId: attempt.id,
        amount: attempt.amount,
        orderInfo: `Thanh toán đơn hàng ${visit.orderCode}`,
        extraData: '',
        redirectUrl: visit.returnUrl,
        ipnUrl: visit.noticeUrl,
        orderExpireTime: ATTEMPT_LIFE_MS / MINUTE,
      });
      const answer = flatFields(created);
      if (answer.resultCode !== OK || !answer.payUrl?.match(/^https?:\/\//)) throw unusable(answer);
      // The host app opens the deep link without checking it, so only a link into MoMo's own app is passed on.
      return {
        pay_url: answer.payUrl,
        deeplink: answer.deeplink?.startsWith('momo://') ? answer.deeplink : undefined,
      };
    },

    readNotice(text) {
      const fields = flatFields(parse(text));
      if (!fields.orderId || !isSignedFor(account, 'notice', fields)) return undefined;
      const amount = Number(fields.amount);
      if (!Number.isSafeInteger(amount)) return undefined;
      // A notice of success that names no transaction, or one whose code is not final, is left to a query.
      const report = reportOf(fields) ?? { status: 'unknown' };
      const paidAt = Number(fields.responseTime) || undefined;
      return {
        attemptId: fields.orderId,
        orderCode: orderCodeIn(fields.orderInfo),
        paidAt,
        ...report,
        amount,
      };
    },

    acknowledge: (how) => new Response(null, { status: STATUSES[how] }),

    async query(attempt) {
      const whole = await query(attempt);
      const answer = flatFields(whole);
      // MoMo also gives these codes for an order that it has not heard of yet, so they do not end an attempt early.
      if (answer.resultCode === NOT_FOUND || answer.resultCode === EXPIRED) return { status: 'waiting' };
      const report = reportOf(answer);
      if (!report) throw unusable(answer);
      return refundsIn(whole).length ? { ...report, hasRefund: true } : report;
    },

    async refund(refund) {
      const first = await sendRefund(refund, referenceOf(refund));
      // A request that got no final answer has used up its id. The `orderId` still keeps the refund to one.
      const code = first === KNOWN_REQUEST ? await sendRefund(refund, newRequestId()) : first;
      if (code !== KNOWN_ORDER) return refundStatus(code, 'refused');
      const answer = await call('refund/query', { orderId: referenceOf(refund), requestId: newRequestId() });
      const listed = refundsIn(answer).find(({ orderId }) => orderId === referenceOf(refund))?.resultCode;
      return listed ? refundStatus(listed, 'refused') : 'under_way';
    },

    async findRefund(refund, attempt, others) {
      const answer = await query(attempt);
      const listed = listedRefund(answer, refund, others);
      if (!listed && reportOf(flatFields(answer))?.status !== 'paid') throw unusable(flatFields(answer));
      return listed ?? 'none';
    },
  };
}
