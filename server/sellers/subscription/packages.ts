import type { Package } from '../../../src/contract/purchase';
import type { Database } from '../../platform/database/tables';
import { refusal } from '../../platform/http/answers';

const offers = (db: Database) =>
  db.selectFrom('plans').innerJoin('packages', 'packages.id', 'plans.package_id').selectAll();

export async function listPackages(db: Database): Promise<Package[]> {
  const packages = new Map<number, Package>();
  for (const offer of await offers(db).orderBy('devices').orderBy('id').orderBy('months').execute()) {
    const entry = packages.get(offer.id) ?? {
      SubServiceName: offer.name,
      ServiceId: offer.service_id,
      SubServiceId: offer.id,
      SubServiceTypeId: offer.type_id,
      SalesPolicyServices: [],
    };
    entry.SalesPolicyServices.push({ PrePaid: offer.months, PriceVAT: offer.price, Title: offer.title });
    packages.set(offer.id, entry);
  }
  return [...packages.values()];
}

export async function offerFor(db: Database, chosen: { subServiceId: number; prePaid: number }) {
  const plans = await offers(db).where('id', '=', chosen.subServiceId).execute();
  const offer = plans.find(({ months }) => months === chosen.prePaid);
  if (offer) return offer;
  throw refusal(
    plans.length
      ? 'Gói cước này không còn được cung cấp. Quý khách vui lòng chọn gói cước khác.'
      : 'Gói dịch vụ này đã ngừng cung cấp. Quý khách vui lòng chọn gói khác.',
  );
}
