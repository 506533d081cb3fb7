import { callPath } from '../../src/contract/call';
import { NOTICES, returnFromGateway, startPayment, type GatewayName } from '../../src/contract/gateways';
import type { OrderState } from '../../src/contract/order-state';
import { HOUR } from '../platform/clock';
import { randomCode } from '../platform/codes';
import { connect } from './gateways/connect';
import type { Visit } from './gateways/gateway';
import { refusal } from '../platform/http/answers';
import { addressOf } from '../platform/http/address';
import { change } from '../platform/http/read';
import type { Call } from '../platform/http/route';
import { errorFields } from '../platform/log';
import { spend } from '../platform/http/limits';
import { requireAmountFor } from './amounts';
import { askBriefly, takeReport } from './attempts';
import { UNPAID_STARTS } from './customer-limits';
import { allowsAnother, ATTEMPT_LIFE_MS, nextQueryAt, UNSEEN_LIMIT_MS } from './gateway-rules';
import { after, isPayable, stateOf, UNPAID } from './order-rules';
import { findOrder, handOversOf, lockOrder, moveOrder } from './orders';
import type { Attempt, Order, Reason } from '../platform/database/schema/orders';
import { contextOf, inTransaction, type Context } from '../platform/services';

const MOST_ATTEMPTS = 10;

const LAPSED = 'Đơn hàng đã hết hạn. Quý khách vui lòng đặt lại.';
const WHY_CLOSED: Partial<Record<Reason, string>> = {
  replaced: 'Đơn hàng này đã được thay bằng một đơn mới hơn.',
  superseded:
    'Đơn hàng này đã đóng vì vừa có giao dịch khác. Quý khách vui lòng xem lịch sử giao dịch trước khi đặt lại.',
  cancelled: 'Đơn hàng này đã được hủy.',
};
const WHY_NOT: Partial<Record<OrderState, string>> = {
  PAID: 'Đơn hàng này đã được thanh toán.',
  REVIEW: 'Chúng tôi đã nhận tiền của đơn hàng này và đang xử lý. Quý khách vui lòng không thanh toán lại.',
  REFUNDING: 'Đơn hàng này đang được hoàn tiền.',
  REFUNDED: 'Đơn hàng này đã được hoàn tiền.',
};

/** A host that was given an order may still start its payment, though another device has replaced it since. */
async function requirePayable(context: Context, order: Order) {
  const { now } = context;
  const state = stateOf(order, now);
  const handOvers = order.reason === 'replaced' ? await handOversOf(context, order) : [];
  const isAtHost = handOvers.some((handOver) => handOver.state === 'at_host');
  if (isPayable(isAtHost ? { ...order, reason: null } : order, now)) return;
  const why = (state && WHY_NOT[state]) ?? (order.reason && WHY_CLOSED[order.reason]) ?? LAPSED;
  throw refusal(why, { reason: 'NOT_PAYABLE', state });
}

/**
 * The open attempts of this order and of the orders that it replaced, since money for those would make this payment a
 * second one. An attempt stops counting once its gateway has left it undecided for an hour, unless the gateway has said
 * that it took money.
 */
const attemptsUnderWay = ({ db, now }: Context, { customer_id, subject }: Order) =>
  db
    .selectFrom('orders')
    .innerJoin('attempts', 'attempts.order_id', 'orders.id')
    .selectAll('attempts')
    .where('subject', '=', subject)
    .where('orders.state', 'in', UNPAID)
    .where('customer_id', '=', customer_id)
    .where((eb) =>
      eb('doubt', 'is not', null).or(eb('attempts.state', '=', 'pending').and('expires_at', '>', now - HOUR)),
    )
    .execute();

/** `unanswered` are the earlier attempts about which their gateway has just failed to say anything. */
async function openAttempt(context: Context, seen: Order, gateway: GatewayName, unanswered: Attempt[]) {
  const { db, now } = context;
  const order = (await lockOrder(context, seen.id)) ?? seen;
  await requirePayable(context, order);
  // They are read again under the lock, since another device may have started one meanwhile.
  const underWay = await attemptsUnderWay(context, order);
  if (unanswered.length || !underWay.every((attempt) => allowsAnother(attempt, now))) {
    throw refusal(
      'Lần thanh toán trước chưa có kết quả. Quý khách vui lòng chờ ít phút và không thanh toán lại.',
      { reason: 'EARLIER_ATTEMPT', state: order.state },
    );
  }
  const earlier = await db.selectFrom('attempts').select('id').where('order_id', '=', order.id).execute();
  if (earlier.length >= MOST_ATTEMPTS) {
    throw refusal(
      `Đơn hàng này đã được thử thanh toán ${MOST_ATTEMPTS} lần. Quý khách vui lòng thử lại sau một giờ.`,
      {
        reason: 'TOO_MANY_ATTEMPTS',
        state: order.state,
      },
    );
  }
  const opened: Attempt = {
    ...{ id: randomCode('TT', 16), order_id: order.id, gateway, amount: order.total, state: 'pending' },
    ...{ created_at: now, opened_at: Date.now(), expires_at: now + ATTEMPT_LIFE_MS, settled_at: null },
    ...{
      tries: 0,
      due_at: null,
      last_status: null,
      asked_at: null,
      doubt: null,
      review_at: now + UNSEEN_LIMIT_MS,
    },
  };
  const attempt = { ...opened, due_at: nextQueryAt(opened, 'waiting', now) };
  await db.insertInto('attempts').values(attempt).execute();
  await db.deleteFrom('hand_overs').where('order_id', '=', order.id).execute();
  await moveOrder(context, order, after(order.state, 'started') ?? order.state);
  return attempt;
}

/** Only a sandbox that pays through its own stand-ins has no public address. It then uses the request's own origin. */
const publicOrigin = ({ http, config }: Call<object>) => config.publicUrl ?? new URL(http.req.url).origin;

function visitFor(call: Call<object>, order: Order, gateway: GatewayName): Visit {
  return {
    orderCode: order.code,
    returnUrl: publicOrigin(call) + callPath(returnFromGateway, call.settings),
    noticeUrl: publicOrigin(call) + callPath(NOTICES[gateway], call.settings),
    customerAddress: addressOf(call.http, call.config.proxies),
  };
}

const unavailable = () =>
  refusal('Cổng thanh toán này đang không dùng được. Quý khách vui lòng chọn cách khác hoặc thử lại sau.', {
    reason: 'GATEWAY_UNAVAILABLE',
  });

/** The attempt is stored before the gateway hears of it, so that no notice can come for one that we do not know. */
export const start = change(startPayment, async ({ order_id, gateway: name }, call) => {
  const order = await findOrder(call, order_id);
  if (order?.customer_id !== call.customer.id || order.method !== 'online')
    throw refusal('Không tìm thấy đơn hàng.');
  await requirePayable(call, order);
  const gateway = connect(name, call);
  if (!gateway) throw unavailable();
  requireAmountFor(call, name, order.total);
  await spend(call, UNPAID_STARTS, order.customer_id);

  const earlier = await attemptsUnderWay(call, order);
  const answers = await Promise.all(earlier.map((attempt) => askBriefly(call, attempt)));
  const unanswered = earlier.filter((_, index) => (answers[index]?.status ?? 'unknown') === 'unknown');
  const attempt = await inTransaction(await contextOf(call), (context) =>
    openAttempt(context, order, name, unanswered),
  );
  const visit = visitFor(call, order, name);
  try {
    const { pay_url, deeplink } = await gateway.start(attempt, visit);
    return { pay_url: new URL(pay_url, visit.returnUrl).href, deeplink, return_url: visit.returnUrl };
  } catch (error) {
    call.log('warn', 'gateway call failed', { gateway: name, order: order_id, ...errorFields(error) });
    // The customer never got the attempt's address, so it cannot be paid and can be ended here.
    await takeReport(call, attempt, { status: 'cancelled' }, 'query');
    throw unavailable();
  }
});
