import type { Expression } from 'kysely';
import type { Package } from '../../../src/contract/purchase';
import { prepared } from '../../platform/database/prepared';
import type { Database } from '../../platform/database/tables';
import { refusal } from '../../platform/http/answers';
import { plansAt } from './price-list';

/** The price list in force at that moment. It names trials only to a customer who may still have one. */
export async function listPackages(db: Database, at: number, customerId = ''): Promise<Package[]> {
  const offers = await plansAt(db, at)
    .selectAll()
    .select(
      db.selectFrom('used_trials').select('used_at').where('customer_id', '=', customerId).as('tried_at'),
    )
    .orderBy('devices')
    .orderBy('id')
    .orderBy('months')
    .execute();
  const packages = new Map<number, Package>();
  for (const offer of offers) {
    const entry = packages.get(offer.id) ?? {
      SubServiceName: offer.name,
      ServiceId: offer.service_id,
      SubServiceId: offer.id,
      SubServiceTypeId: offer.type_id,
      TrialDays: (offer.tried_at === null && offer.trial_days) || undefined,
      SalesPolicyServices: [],
    };
    entry.SalesPolicyServices.push({
      PrePaid: offer.months,
      PriceVAT: offer.price,
      Title: offer.title,
      ListPrice: offer.list_price !== null && offer.list_price > offer.price ? offer.list_price : undefined,
      Recommended: offer.recommended === 1 || undefined,
    });
    packages.set(offer.id, entry);
  }
  return [...packages.values()];
}

const plansOf = prepared((db, packageId: Expression<number>, at: Expression<number>) =>
  plansAt(db, at).selectAll().where('id', '=', packageId),
);

export async function offerFor(db: Database, chosen: { subServiceId: number; prePaid: number }, at: number) {
  const plans = await plansOf(db, chosen.subServiceId, at);
  const offer = plans.find(({ months }) => months === chosen.prePaid);
  if (offer) return offer;
  throw refusal(
    plans.length
      ? 'Gói cước này không còn được cung cấp. Quý khách vui lòng chọn gói cước khác.'
      : 'Gói dịch vụ này đã ngừng cung cấp. Quý khách vui lòng chọn gói khác.',
  );
}
