// Which package and plan the package screen shows.
import { DEFAULT_PACKAGE, type Package, type Plan } from '../../../src/contract/purchase';
import { DEFAULT_MONTHS } from '../../../src/contract/subscription-orders';
import type { Mode } from '../entry/check-outcome';

const ONE_DEVICE_PACKAGE = 3901;
const UNKNOWN_PACKAGE = 999;

export const readMode = (status: string | undefined): Mode =>
  status === 'new' || status === 'upgrade' || status === 'renewal' ? status : '';

/** An upgrade or a renewal: the phone and e-mail are the subscription's, and there is time to lose. */
export const changesSubscription = (mode: Mode) => mode === 'upgrade' || mode === 'renewal';

export const currentPackageId = (code: number | undefined) =>
  code === undefined || code === UNKNOWN_PACKAGE ? ONE_DEVICE_PACKAGE : code;

export interface Offer {
  item: Package;
  plan: Plan;
}

interface Wish {
  packageId?: number;
  months?: number;
}

/** Undefined when nothing is on sale, or the package to renew has been withdrawn. */
export function pickOffer(
  packages: Package[],
  mode: Mode,
  currentId: number | undefined,
  wish: Wish,
): Offer | undefined {
  const onSale = (id: number | undefined) => packages.find((item) => item.SubServiceId === id);
  const item =
    mode === 'renewal'
      ? onSale(currentId)
      : (onSale(wish.packageId) ?? onSale(currentId ?? DEFAULT_PACKAGE) ?? packages[0]);
  const plans = item?.SalesPolicyServices ?? [];
  const lasting = (months: number | undefined) => plans.find((plan) => plan.PrePaid === months);
  const plan = lasting(wish.months) ?? lasting(DEFAULT_MONTHS) ?? plans[0];
  return item && plan && { item, plan };
}
