import { DAY } from '../../platform/clock';
import type { Context } from '../../platform/services';

/** Package id, devices, and đồng a month. */
const TIERS = [
  [3901, 1, 20_000],
  [3902, 3, 35_000],
  [3903, 5, 50_000],
  [3904, 10, 90_000],
  [3905, 15, 125_000],
  [3906, 25, 190_000],
] as const;

/** Months, and how many of them are charged. */
const TERMS = [
  [1, 1],
  [3, 3],
  [6, 5.5],
  [12, 10],
] as const;

export const WITHDRAWN_PACKAGE = 3900;
const PACKAGE_WITH_TRIAL = 3902;
const PACKAGE_ON_SALE = 3905;

export async function addSamplePackages({ db, settings }: Context): Promise<void> {
  const named = (id: number, devices: number) => ({
    id,
    devices,
    name: `${settings.brand.product} ${devices} thiết bị`,
    service_id: 39,
    type_id: 1,
    unit: 'Gói',
    vat_rate: '10%',
  });
  await db
    .insertInto('packages')
    .values([named(WITHDRAWN_PACKAGE, 2), ...TIERS.map(([id, devices]) => named(id, devices))])
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  // A price list that was imported first stays as it is.
  if (await db.selectFrom('plans').select('months').executeTakeFirst()) return;
  const plans = TIERS.flatMap(([package_id, , monthly]) =>
    TERMS.map(([months, charged]) => ({
      package_id,
      months,
      price: monthly * charged,
      title: `${months} tháng`,
      list_price: package_id === PACKAGE_ON_SALE ? (monthly + 25_000) * charged : null,
      recommended: months === 3 ? (1 as const) : (0 as const),
      trial_days: package_id === PACKAGE_WITH_TRIAL ? 7 : 0,
    })),
  );
  await db.insertInto('plans').values(plans).execute();
}

export async function addSampleCodes({ db, now }: Context): Promise<void> {
  const voucher = {
    applies_to: 'subscription',
    type: 'voucher',
    percent: 100,
    min_subtotal: 0,
    amount: 50_000,
  } as const;
  await db
    .insertInto('promotions')
    .values([
      { ...voucher, code: 'CHAOBAN', type: 'promotion', title: 'Giảm 20%, tối đa 50.000đ', percent: 20 },
      { ...voucher, code: 'MOTLUOT', title: 'Giảm 50.000đ cho người nhanh nhất', max_uses: 1 },
      { ...voucher, code: 'SAPTOI', title: 'Giảm 50.000đ', starts_at: now + 30 * DAY },
    ])
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
