import { callPath } from '../../src/contract/call';
import { NOTICES, returnFromGateway, startPayment, type GatewayName } from '../../src/contract/gateways';
import type { OrderState } from '../../src/contract/order-state';
import { HOUR } from '../platform/clock';
import { randomCode } from '../platform/codes';
import { connect } from './gateways/connect';
import type { Visit } from './gateways/gateway';
import { refusal } from '../platform/http/answers';
import { addressOf } from '../platform/http/rate-limit';
import { read } from '../platform/http/read';
import type { Call } from '../platform/http/route';
import { errorFields } from '../platform/log';
import { askAbout, takeReport } from './attempts';
import { ATTEMPT_LIFE_MS, mayTryAgain, nextQueryAt } from './gateway-rules';
import { after, isPayable, stateOf } from './order-rules';
import { findPayment, lockPayment, movePayment } from './payments';
import type { Attempt, Payment } from './tables';
import { inTransaction, type Context } from '../platform/services';
import { orderPaidBy } from './refund-notices';

/** A customer is waiting, and neither call can move money. */
const PATIENCE_MS = 5000;
const MOST_ATTEMPTS = 10;

const WHY_CLOSED = {
  lapsed: 'Đơn hàng đã hết hạn. Quý khách vui lòng đặt lại.',
  replaced: 'Đơn hàng này đã được thay bằng một đơn mới hơn.',
  overtaken:
    'Đơn hàng này đã đóng vì vừa có giao dịch khác. Quý khách vui lòng xem lịch sử giao dịch trước khi đặt lại.',
  cancelled: 'Đơn hàng này đã được hủy.',
};
const WHY_NOT: Partial<Record<OrderState, string>> = {
  PAID: 'Đơn hàng này đã được thanh toán.',
  REVIEW: 'Chúng tôi đã nhận tiền của đơn hàng này và đang xử lý. Quý khách vui lòng không thanh toán lại.',
  REFUNDING: 'Đơn hàng này đang được hoàn tiền.',
  REFUNDED: 'Đơn hàng này đã được hoàn tiền.',
};

function requirePayable(payment: Payment, now: number) {
  const state = stateOf(payment, now);
  if (isPayable(payment, now)) return;
  throw refusal(WHY_NOT[state] ?? WHY_CLOSED[payment.closed ?? 'lapsed'], { reason: 'NOT_PAYABLE', state });
}

/**
 * Its own, and those of the orders that it replaced, whose money would overtake it. One that its gateway has left
 * undecided for an hour no longer keeps the customer from buying.
 */
const attemptsUnderWay = ({ db, now }: Context, { id, customer_id, subject }: Payment) =>
  db
    .selectFrom('payments')
    .innerJoin('attempts', 'attempts.payment_id', 'payments.id')
    .selectAll('attempts')
    .where(subject ? 'subject' : 'payments.id', '=', subject ?? id)
    .where('payments.state', '=', 'PROCESSING')
    .where('customer_id', '=', customer_id)
    .where('attempts.state', '=', 'pending')
    .where('expires_at', '>', now - HOUR)
    .execute();

async function openAttempt(context: Context, seen: Payment, gateway: GatewayName, mayTry: boolean) {
  const { db, now } = context;
  const payment = (await lockPayment(context, seen.id)) ?? seen;
  requirePayable(payment, now);
  if (!mayTry) {
    throw refusal(
      'Lần thanh toán trước chưa có kết quả. Quý khách vui lòng chờ ít phút và không thanh toán lại.',
      { reason: 'EARLIER_ATTEMPT', state: payment.state },
    );
  }
  const earlier = await db.selectFrom('attempts').select('id').where('payment_id', '=', payment.id).execute();
  if (earlier.length >= MOST_ATTEMPTS) {
    throw refusal(
      `Đơn hàng này đã được thử thanh toán ${MOST_ATTEMPTS} lần. Quý khách vui lòng thử lại sau một giờ.`,
      {
        reason: 'TOO_MANY_ATTEMPTS',
        state: payment.state,
      },
    );
  }
  const course = { state: 'pending', tries: 0, expires_at: now + ATTEMPT_LIFE_MS } as const;
  const attempt: Attempt = {
    ...{ ...course, id: randomCode('TT', 16), payment_id: payment.id, gateway, amount: payment.amount },
    ...{ created_at: now, opened_at: Date.now(), settled_at: null, due_at: nextQueryAt(course, now) },
  };
  await db.insertInto('attempts').values(attempt).execute();
  await movePayment(context, payment, after(payment.state, 'started') ?? payment.state);
  return attempt;
}

/** As the host app reached this server, unless PUBLIC_URL says. */
function publicOrigin({ http, config }: Call<object>): string {
  const url = new URL(http.req.url);
  if (config.proxies && http.req.header('X-Forwarded-Proto') === 'https') url.protocol = 'https:';
  return config.publicUrl ?? url.origin;
}

async function visitFor(call: Call<object>, { payment_id, gateway }: Attempt): Promise<Visit> {
  return {
    orderCode: (await orderPaidBy(payment_id, call))?.code ?? payment_id,
    returnUrl: publicOrigin(call) + callPath(returnFromGateway, call.settings),
    noticeUrl: publicOrigin(call) + callPath(NOTICES[gateway], call.settings),
    customerAddress: addressOf(call.http, call.config.proxies).replace(/^::ffff:/, ''),
  };
}

const unavailable = () =>
  refusal('Cổng thanh toán này đang không dùng được. Quý khách vui lòng chọn cách khác hoặc thử lại sau.', {
    reason: 'GATEWAY_UNAVAILABLE',
  });

/** The attempt is stored before the gateway hears of it, so that no notice can come for one that we do not know. */
export const start = read(startPayment, async ({ order_id, gateway: name }, call) => {
  const payment = await findPayment(call, order_id);
  if (payment?.customer_id !== call.customer.id) throw refusal('Không tìm thấy đơn hàng.');
  requirePayable(payment, call.now);
  const gateway = connect(name, call, PATIENCE_MS);
  if (!gateway) throw unavailable();

  const earlier = await attemptsUnderWay(call, payment);
  const findings = await Promise.all(earlier.map((attempt) => askAbout(call, attempt, PATIENCE_MS)));
  const attempt = await inTransaction(call, (context) =>
    openAttempt(context, payment, name, mayTryAgain(findings)),
  );
  const visit = await visitFor(call, attempt);
  try {
    const pay_url = await gateway.start(attempt, visit);
    return { pay_url: new URL(pay_url, visit.returnUrl).href, return_url: visit.returnUrl };
  } catch (error) {
    call.log('warn', 'gateway call failed', { gateway: name, order: order_id, ...errorFields(error) });
    // Nobody has its address, so nobody can pay it.
    await takeReport(call, attempt, { finding: 'cancelled' }, 'query');
    throw unavailable();
  }
});
