import { formatMoney } from '../../src/contract/rules/money';
import * as calls from '../../src/contract/staff-unsettled';
import { findAttempt } from '../orders/attempts';
import { CLAIM_MS } from '../orders/gateway-job';
import { endAttempt, endRefund, unsettled } from '../orders/unsettled';
import { pageOf } from '../platform/http/paging';
import { read } from '../platform/http/read';
import type { Context } from '../platform/services';
import { act, alreadyDone, asPage, filledIn } from './audit';

async function waiting(context: Context, kind: calls.Unsettled['kind'], id: string) {
  const row = await unsettled(context)
    .selectAll()
    .where((where) => where.and({ kind, id }))
    .executeTakeFirst();
  if (!row) throw alreadyDone();
  return row;
}

const list = read(calls.listUnsettled, async (page, call) =>
  asPage(await pageOf(unsettled(call).selectAll().orderBy('created_at').orderBy('id'), page)),
);

const askAgain = act(calls.askAgain, async ({ kind, id }, call) => {
  const { order_code } = await waiting(call, kind, id);
  await call.db
    .updateTable(`${kind}s`)
    .set({ due_at: call.now })
    .where('id', '=', id)
    // A row that is due sooner than this may be claimed by a worker whose call is under way, so it is left alone.
    .where('due_at', '>', call.now + CLAIM_MS)
    .execute();
  return { action: 'gateway asked', order_code, detail: id };
});

const settleAttempt = act(calls.settleAttempt, async ({ id, transaction_id: typed, reason }, call) => {
  const { order_code, amount } = await waiting(call, 'attempt', id);
  const transaction = typed === null ? null : filledIn(typed, 'mã giao dịch');
  const detail = [formatMoney(amount), transaction ?? id, filledIn(reason, 'căn cứ')].join(' · ');
  const attempt = await findAttempt(call, id);
  if (attempt) await endAttempt(call, attempt, transaction, amount);
  return { action: transaction ? 'attempt paid' : 'attempt unpaid', order_code, detail };
});

const settleRefund = act(calls.settleRefund, async ({ id, returned, reason }, call) => {
  const { order_code, amount } = await waiting(call, 'refund', id);
  const detail = [formatMoney(amount), id, filledIn(reason, 'căn cứ')].join(' · ');
  const refund = await call.db
    .selectFrom('refunds')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  await endRefund(call, refund, returned);
  return { action: returned ? 'refund recorded' : 'refund stopped', order_code, detail };
});

export const unsettledHandlers = [list, askAgain, settleAttempt, settleRefund];
