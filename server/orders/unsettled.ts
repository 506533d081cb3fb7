// Attempts and refunds that wait for a person, and how a person ends one. No job moves them here: the query compares
// their times with the clock.
import { sql } from 'kysely';
import type { Unsettled } from '../../src/contract/staff-unsettled';
import type { Attempt, Refund } from '../platform/database/schema/orders';
import { refusal } from '../platform/http/answers';
import type { Context, Store } from '../platform/services';
import { storeAttempt, takeReport, withAttempt } from './attempts';
import { CLAIM_MS } from './gateway-job';
import { UNSEEN_LIMIT_MS } from './gateway-rules';
import { chargeIn } from './gateways/flat-fields';
import { lockOrder } from './orders';
import { closeRefund } from './refunds';
import { receiveNothing } from './settle';

/**
 * An attempt in doubt shows what its notice said. A refund that the server ordered by itself is timed from its payment,
 * since that money has never been delivered.
 */
export const unsettled = ({ db, now }: Pick<Store, 'db' | 'now'>) =>
  db.selectFrom(
    sql<Unsettled>`(
      select 'attempt' as kind, attempts.id, code as order_code, attempts.gateway, attempts.id as reference,
        coalesce(told.amount, attempts.amount) as amount, coalesce(told.transaction_id, '') as transaction_id,
        coalesce(doubt, case last_status when 'confirming' then 'under_way' else 'no_answer' end) as reason,
        attempts.created_at
      from attempts join orders on orders.id = attempts.order_id
        left join notices as told on doubt is not null and told.id = (select max(id) from notices
          where notices.order_id = attempts.order_id and attempt_id = attempts.id and outcome = 'unconfirmed')
      where review_at is not null and review_at <= ${now}
      union all
      select 'refund', refunds.id, code, refunds.gateway, attempts.id, refunds.amount, refunds.transaction_id,
        case when refunds.last_status = 'under_way' then 'under_way'
          when refunds.last_status is null then 'no_answer' else 'not_taken' end,
        refunds.created_at
      from refunds
        join charges on charges.order_id = refunds.order_id and charges.transaction_id = refunds.transaction_id
        join attempts on attempts.id = charges.attempt_id
        join orders on orders.id = refunds.order_id
      where refunds.gateway in ('vnpay', 'momo') and refunds.due_at is not null
        and case when ordered_by is null then attempts.created_at else refunds.created_at end <= ${now - UNSEEN_LIMIT_MS}
    )`.as('unsettled'),
  );

const settledMeanwhile = () => refusal('Giao dịch này vừa có kết quả. Dữ liệu trên trang đã được cập nhật.');

/**
 * Ends an attempt for staff. With a transaction id, the money is handled as if the gateway had reported it. Without
 * one, the attempt counts as unpaid and is no longer queried.
 */
export const endAttempt = (outside: Context, seen: Attempt, transaction: string | null, amount: number) =>
  withAttempt(outside, seen, async (context, attempt, order) => {
    if (attempt.review_at === null) throw settledMeanwhile();
    if (transaction !== null) {
      const report = chargeIn(transaction, amount);
      if (!report) throw refusal('Mã giao dịch chỉ gồm chữ không dấu, số và dấu gạch.');
      const { gateway } = attempt;
      const taken = await context.db
        .selectFrom('charges')
        .select('order_id')
        .where((where) => where.and({ gateway, transaction_id: transaction }))
        .executeTakeFirst();
      if (taken) throw refusal('Mã giao dịch này đã được ghi nhận cho một khoản tiền khác.');
      await takeReport(context, attempt, report, 'staff');
      return;
    }
    const ending = attempt.state === 'pending' && ({ state: 'declined', settled_at: context.now } as const);
    await storeAttempt(context, { ...attempt, ...ending, doubt: null, due_at: null, review_at: null });
    if (order && ending) await receiveNothing(context, order, 'declined');
  });

/** A refund is not ended while a call for it may be on its way, which could return the money a second time. */
export async function endRefund(context: Context, seen: Refund, hasReturned: boolean) {
  const { db, now } = context;
  await lockOrder(context, seen.order_id);
  const refund = await db
    .updateTable('refunds')
    .set({ due_at: null, ...(!hasReturned && { last_status: 'stopped' }) })
    .where('id', '=', seen.id)
    .where((eb) => eb('due_at', '<=', now).or('due_at', '>', now + CLAIM_MS))
    .returningAll()
    .executeTakeFirst();
  if (!refund) throw refusal('Hệ thống đang hỏi cổng về khoản hoàn này. Vui lòng thử lại sau một phút.');
  await closeRefund(context, refund, hasReturned ? 'done' : 'refused');
}
