// A free trial is an order with nothing to pay, whose period is counted in days.
import { DAY } from '../../platform/clock';
import { refusal } from '../../platform/http/answers';
import type { WriteCall } from '../../platform/http/write';
import type { Store } from '../../platform/services';
import { plansAt } from './price-list';

export const trialRefused = (why: string) =>
  refusal(`${why} Quý khách vui lòng chọn một gói cước để mua.`, { reason: 'TRIAL_REFUSED' });

/** Uses up the one trial of this customer and this phone. A refused order rolls that back. */
export async function takeTrial(call: WriteCall, days: number, phone: string): Promise<void> {
  const { db, now, customer } = call;
  if (!days) throw trialRefused('Gói này hiện không có chương trình dùng thử.');
  const taken = await db
    .insertInto('used_trials')
    .values({ phone, customer_id: customer.id, used_at: now })
    .onConflict((conflict) => conflict.doNothing())
    .returning('phone')
    .executeTakeFirst();
  if (!taken) throw trialRefused('Mỗi khách hàng và mỗi số điện thoại chỉ được dùng thử một lần.');
}

/** A trial is delivered as it is ordered, so the price list still has its days. */
export async function trialPeriod({ db, now }: Store, packageId: number) {
  const { trial_days } = await plansAt(db, now)
    .select('trial_days')
    .where('id', '=', packageId)
    .executeTakeFirstOrThrow();
  return { kind: 'trial', length_ms: trial_days * DAY } as const;
}

/** A purchase during a trial gives the trial's remaining days to the package that is bought, so that none is lost. */
export async function moveTrial({ db }: Store, subscriptionId: number, package_id: number) {
  await db
    .updateTable('periods')
    .set({ package_id })
    .where('subscription_id', '=', subscriptionId)
    .where('kind', 'in', ['trial', 'granted'])
    .execute();
}
