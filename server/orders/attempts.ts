// Acts on what a gateway reports about an attempt, whether in a notice or in answer to our query.
import { setTimeout as pause } from 'node:timers/promises';
import type { GatewayName } from '../../src/contract/gateways';
import { connect } from './gateways/connect';
import type { Report } from './gateways/gateway';
import { errorFields } from '../platform/log';
import { contextOf, inTransaction, type Context } from '../platform/services';
import { gatewayJob } from './gateway-job';
import { askableAt, attemptOn } from './gateway-rules';
import { lockOrder } from './orders';
import { logOutcome, receive, receiveNothing, recordNotice, type Outcome } from './settle';
import type { Attempt, Notice, Order } from '../platform/database/schema/orders';

/** How long a caller waits for a query. The caller is a customer, or a gateway that awaits our answer to its notice. */
const PATIENCE_MS = 5000;

export const findAttempt = ({ db }: Context, id: string) =>
  db.selectFrom('attempts').selectAll().where('id', '=', id).executeTakeFirst();

/** Runs `work` under the order's lock, on the attempt as it stands by then. */
export const withAttempt = <Result>(
  outside: Context,
  seen: Attempt,
  work: (context: Context, attempt: Attempt, order: Order | undefined) => Promise<Result>,
) =>
  inTransaction(outside, async (context) => {
    const order = await lockOrder(context, seen.order_id);
    return work(context, (await findAttempt(context, seen.id)) ?? seen, order);
  });

export async function storeAttempt({ db }: Context, attempt: Attempt) {
  const { state, settled_at, due_at, review_at, doubt, last_status, asked_at } = attempt;
  await db
    .updateTable('attempts')
    .set({ state, settled_at, due_at, review_at, doubt, last_status, asked_at })
    .where('id', '=', attempt.id)
    .execute();
}

export function noticeOf(attempt: Attempt, report: Report, source: Notice['source']): Notice {
  const { transaction_id = '', amount = attempt.amount } = report;
  const { id: attempt_id, order_id, gateway } = attempt;
  return { order_id, attempt_id, gateway, source, transaction_id, amount };
}

export async function takeReport(
  outside: Context,
  seen: Attempt,
  report: Report,
  source: Notice['source'],
): Promise<Outcome> {
  const notice = noticeOf(seen, report, source);
  const outcome = await withAttempt(outside, seen, async (context, before, order): Promise<Outcome> => {
    const attempt = attemptOn(before, report.status, source === 'query', context.now);
    await storeAttempt(context, attempt);
    if (report.status === 'paid') {
      // A gateway takes one payment for each attempt, so a second transaction is somebody's mistake.
      const doubt = report.hasRefund
        ? 'refunded_at_gateway'
        : before.state === 'paid'
          ? 'unmatched'
          : undefined;
      const verdict = await receive(context, order, notice, doubt);
      // The order is still unpaid, and no longer waits for this attempt.
      if (order && verdict === 'wrong_amount') await receiveNothing(context, order, 'abandoned');
      return verdict;
    }
    if (attempt.doubt === 'suspicious' && before.doubt !== 'suspicious') {
      await recordNotice(context, notice, 'unconfirmed');
      return 'suspicious';
    }
    if (!order || attempt.state === before.state) return 'unchanged';
    const how = attempt.state === 'declined' ? 'declined' : 'abandoned';
    await receiveNothing(context, order, how);
    await recordNotice(context, notice, 'failed');
    return how;
  });
  if (outcome !== 'unchanged' || source === 'notice') logOutcome(outside, notice, outcome, report.hasRefund);
  return outcome;
}

async function query(context: Context, attempt: Attempt): Promise<Report> {
  if (context.now < askableAt(attempt)) return { status: 'too_soon' };
  const report = await connect(attempt.gateway, context)
    ?.query(attempt)
    .catch((error: unknown) => {
      const { gateway, order_id: order } = attempt;
      context.log('warn', 'gateway call failed', { gateway, order, ...errorFields(error) });
    });
  return report ?? { status: 'unknown' };
}

/** Asks the gateway and acts on its answer. No transaction or connection is held while it answers. */
async function askAbout(context: Context, attempt: Attempt) {
  const report = await query(context, attempt);
  await takeReport(await contextOf(context), attempt, report, 'query');
  return report;
}

/** Asks the gateway, but waits only briefly. An answer that comes later is still acted on. */
export const askBriefly = (context: Context, attempt: Attempt) =>
  Promise.race([askAbout(context, attempt), pause(PATIENCE_MS, undefined, { ref: false })]);

/** Queries the gateway about open attempts. A notice can be lost for good, so nothing else would settle them all. */
export const reconcileJob = (name: GatewayName) =>
  gatewayJob<Attempt>(name, {
    table: 'attempts',
    // The query stores the attempt's next `due_at` whether or not it is answered, and that also releases the claim.
    act: (attempt, context) => askAbout(context, attempt).then(() => undefined),
  });
