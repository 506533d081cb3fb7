// Which package and plan the package screen shows.
import type { Code } from '../../../src/contract/code';
import { DEFAULT_PACKAGE, type Package, type Plan } from '../../../src/contract/purchase';
import { discountOf } from '../../../src/contract/rules/discount';
import { DEFAULT_MONTHS, TRIAL_MONTHS } from '../../../src/contract/subscription-orders';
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

const isRecommended = (plan: Plan) => plan.Recommended === true;

/** Among the packages that have a recommended plan, or else among all: the default one, or else the first. */
function recommendedPackage(packages: Package[]) {
  const marked = packages.filter((item) => item.SalesPolicyServices.some(isRecommended));
  const candidates = marked.length ? marked : packages;
  return candidates.find((item) => item.SubServiceId === DEFAULT_PACKAGE) ?? candidates[0];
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
      : (onSale(wish.packageId) ??
        (currentId === undefined ? recommendedPackage(packages) : onSale(currentId)) ??
        packages[0]);
  const plans = item?.SalesPolicyServices ?? [];
  const lasting = (months: number | undefined) => plans.find((plan) => plan.PrePaid === months);
  const plan = lasting(wish.months) ?? plans.find(isRecommended) ?? lasting(DEFAULT_MONTHS) ?? plans[0];
  return item && plan && { item, plan };
}

/** What Confirm buys, and what it costs. */
export interface Bill extends Offer {
  /** It is set where the package's free trial is chosen in place of the plan. */
  trialDays?: number;
  /** Those of the draft's codes that this plan takes. */
  codes: Code[];
  price: number;
  total: number;
}

export function billFor(offer: Offer, wish: Wish & { codes?: Code[] }): Bill {
  const { item, plan } = offer;
  if (wish.months === TRIAL_MONTHS && item.TrialDays)
    return { item, plan, trialDays: item.TrialDays, codes: [], price: 0, total: 0 };
  const price = plan.PriceVAT;
  const codes = (wish.codes ?? []).filter(({ min_subtotal }) => price >= min_subtotal);
  return { item, plan, codes, price, total: price - discountOf(codes, price) };
}

export const monthlyPrice = ({ PriceVAT, PrePaid }: Plan) => PriceVAT / Math.max(PrePaid, 1);

/** The price that a sale has struck through. */
export const formerPrice = ({ ListPrice, PriceVAT }: Plan) =>
  ListPrice && ListPrice > PriceVAT ? ListPrice : undefined;

/**
 * How much less a plan costs than the shortest of `plans` bought over and over, or in a sale than the struck price
 * beside which this is read. Whole percent, never rounded up.
 */
export function savingOf(plan: Plan, plans: Plan[]): number {
  const shortest = plans.reduce((best, other) => (other.PrePaid < best.PrePaid ? other : best), plan);
  const former = formerPrice(plan);
  const [full, paid] = former
    ? [former, plan.PriceVAT]
    : [shortest.PriceVAT * plan.PrePaid, plan.PriceVAT * shortest.PrePaid];
  return full > 0 ? Math.max(Math.floor((100 * (full - paid)) / full), 0) : 0;
}

export const termOf = ({ Title, PrePaid }: Plan) => Title || `${PrePaid} tháng`;
