import { MINUTE } from '../../platform/clock';
import { randomCode } from '../../platform/codes';
import { ATTEMPT_LIFE_MS, type RefundStatus } from '../gateway-rules';
import type { Attempt, Refund } from '../../platform/database/schema/orders';
import type { MomoAccount } from '../../platform/gateway-accounts';
import { chargeIn, codeOnly, flatFields } from './flat-fields';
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
/** Maintenance, a repeat of the same refund, another one under way, and "unknown error". */
const REFUND_UNDECIDED = ['10', KNOWN_REQUEST, KNOWN_ORDER, '43', '99', AWAITS_CUSTOMER, ...UNDER_WAY];

const STATUSES: Record<Acknowledgement, number> = {
  taken: 204,
  repeated: 204,
  'unknown attempt': 404,
  'wrong amount': 400,
  forged: 400,
  fault: 500,
};

const unusable = ({ resultCode }: Answer) => new Error(`MoMo answered with code ${codeOnly(resultCode)}`);

function reportOf({ resultCode = '', transId, amount }: Answer): Report | undefined {
  if (resultCode === OK || resultCode === AUTHORISED) return chargeIn(transId, Number(amount));
  if (resultCode === AWAITS_CUSTOMER) return { status: 'waiting' };
  if (UNDER_WAY.includes(resultCode)) return { status: 'confirming' };
  if (resultCode === EXPIRED || resultCode === CANCELLED) return { status: 'cancelled' };
  // Codes of four digits tell of the payment. Shorter and longer ones find fault with the call.
  return /^\d{4}$/.test(resultCode) ? { status: 'declined' } : undefined;
}

const refundStatus = (code: string): RefundStatus =>
  code === OK ? 'done' : REFUND_UNDECIDED.includes(code) ? 'under_way' : 'refused';

/** Among the refunds that an answer lists. Staff may have returned the whole of it in MoMo's portal. */
function listedRefund(answer: unknown, refund: Refund): RefundStatus | undefined {
  const { refundTrans } = { ...(answer as { refundTrans?: unknown }) };
  const refunds = (Array.isArray(refundTrans) ? refundTrans : []).map(flatFields);
  if (refunds.some(({ resultCode, amount }) => resultCode === OK && Number(amount) === refund.amount))
    return 'done';
  const ours = refunds.find(({ orderId }) => orderId === refund.id);
  return ours?.resultCode ? refundStatus(ours.resultCode) : undefined;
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
      orderId: refund.id,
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
      // The host app hands it to the system unseen, so it may open no app but MoMo's.
      return {
        pay_url: answer.payUrl,
        deeplink: answer.deeplink?.startsWith('momo://') ? answer.deeplink : undefined,
      };
    },

    readNotice(text) {
      const fields = flatFields(parse(text));
      if (!fields.orderId || !isSignedFor(account, 'notice', fields)) return undefined;
      // A notice of success that names no transaction is left to a query.
      const isPaid = fields.resultCode === OK || fields.resultCode === AUTHORISED;
      const report = reportOf(fields) ?? { status: isPaid ? 'unknown' : 'declined' };
      return { attemptId: fields.orderId, amount: Number(fields.amount), ...report };
    },

    acknowledge: (how) => new Response(null, { status: STATUSES[how] }),

    async query(attempt) {
      const answer = flatFields(await query(attempt));
      // It gives either code for an order that it has not heard of yet, so neither ends one before its time.
      if (answer.resultCode === NOT_FOUND || answer.resultCode === EXPIRED) return { status: 'waiting' };
      const report = reportOf(answer);
      if (!report) throw unusable(answer);
      return report;
    },

    async refund(refund) {
      const first = await sendRefund(refund, refund.id);
      // A request that got no final answer has used up its id. The `orderId` still keeps the refund to one.
      const code = first === KNOWN_REQUEST ? await sendRefund(refund, newRequestId()) : first;
      if (code !== KNOWN_ORDER) return refundStatus(code);
      const answer = await call('refund/query', { orderId: refund.id, requestId: newRequestId() });
      return listedRefund(answer, refund) ?? 'under_way';
    },

    async findRefund(refund, attempt) {
      const answer = await query(attempt);
      const listed = listedRefund(answer, refund);
      if (!listed && reportOf(flatFields(answer))?.status !== 'paid') throw unusable(flatFields(answer));
      return listed ?? 'none';
    },
  };
}
