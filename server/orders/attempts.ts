// What gateways say of attempts, in a notice or when asked.
import type { GatewayName } from '../../src/contract/gateways';
import { connect } from './gateways/connect';
import { CALL_LIMIT_MS, type Report } from './gateways/gateway';
import { errorFields } from '../platform/log';
import { contextOf, inTransaction, type Context } from '../platform/services';
import { gatewayJob } from './gateway-job';
import { attemptAfter, nextQueryAt, type AttemptStatus } from './gateway-rules';
import { lockOrder } from './orders';
import { logOutcome, receive, receiveNothing, recordNotice, type Outcome } from './settle';
import type { Attempt, AttemptState, Notice } from '../platform/database/schema/orders';

export const findAttempt = ({ db }: Context, id: string) =>
  db.selectFrom('attempts').selectAll().where('id', '=', id).executeTakeFirst();

/** False where it had ended before. Money ends even an attempt that had come to nothing. */
async function endAttempt({ db, now }: Context, attempt: Attempt, state: AttemptState) {
  const ended = await db
    .updateTable('attempts')
    .set({ state, settled_at: now, due_at: nextQueryAt({ ...attempt, state }, now) })
    .where('id', '=', attempt.id)
    .where('state', state === 'paid' ? '!=' : '=', state === 'paid' ? 'paid' : 'pending')
    .returning('id')
    .executeTakeFirst();
  return ended !== undefined;
}

export async function takeReport(
  outside: Context,
  attempt: Attempt,
  report: Report,
  source: Notice['source'],
): Promise<Outcome> {
  const state = attemptAfter(report.status, attempt.expires_at, outside.now);
  if (state === 'pending') return 'unchanged';
  const { transaction_id = '', amount = attempt.amount } = report;
  const { id: attempt_id, order_id, gateway } = attempt;
  const notice = { order_id, attempt_id, gateway, source, transaction_id, amount };
  const outcome = await inTransaction(outside, async (context): Promise<Outcome> => {
    const order = await lockOrder(context, order_id);
    const ended = await endAttempt(context, attempt, state);
    if (state === 'paid') {
      const verdict = await receive(context, order, notice);
      // The order is still unpaid, and no longer waits for this attempt.
      if (order && verdict === 'wrong_amount') await receiveNothing(context, order, 'abandoned');
      return verdict;
    }
    if (!ended || !order) return 'unchanged';
    await receiveNothing(context, order, state);
    await recordNotice(context, notice, 'failed');
    return 'failed';
  });
  logOutcome(outside, notice, outcome);
  return outcome;
}

/** Asks the gateway and acts on its answer. No transaction or connection is held while it answers. */
export async function askAbout(context: Context, attempt: Attempt, limitMs: number): Promise<AttemptStatus> {
  const report = await connect(attempt.gateway, context, limitMs)
    ?.query(attempt)
    .catch((error: unknown) => {
      const { gateway, order_id: order } = attempt;
      context.log('warn', 'gateway call failed', { gateway, order, ...errorFields(error) });
    });
  if (!report) return 'unknown';
  await takeReport(await contextOf(context), attempt, report, 'query');
  return report.status;
}

/** A notice can be lost for good, so only asking settles every attempt. */
export const reconcileJob = (name: GatewayName) =>
  gatewayJob<Attempt>(name, {
    table: 'attempts',
    async act(attempt, context) {
      await askAbout(context, attempt, CALL_LIMIT_MS);
      // An answer that ends the attempt has set its own time, and so has ended the claim too.
      return { change: { due_at: nextQueryAt(attempt, context.now) } };
    },
  });
