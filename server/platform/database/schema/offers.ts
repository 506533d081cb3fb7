import type { Generated, Selectable } from 'kysely';

/** A row of a price list. The list in force is the one with the latest `starts_at` that has passed. */
interface PlanTable {
  /** It is 0 for a list that was loaded without a date. */
  starts_at: Generated<number>;
  package_id: number;
  months: number;
  price: number;
  title: string;
  /** It is shown struck through while it is above `price`. */
  list_price: number | null;
  recommended: Generated<0 | 1>;
  /** It is the same for all plans of a package, and 0 where there is no trial. */
  trial_days: Generated<number>;
}
export type PlanRow = Selectable<PlanTable>;

/** Each code serves a customer once. An order takes one of each type. */
interface PromotionTable {
  /** In capitals. */
  code: string;
  /** Everybody is shown a `promotion`. A `voucher` is shown to its owner; one with no owner must be typed. */
  type: 'promotion' | 'voucher';
  /** The `kind` of the orders that take it. */
  applies_to: Generated<'shop' | 'subscription'>;
  title: string;
  /** It takes `percent` off the subtotal, up to `amount`. A fixed discount has 100. */
  percent: number;
  amount: number;
  min_subtotal: number;
  merchant_id: string | null;
  customer_id: string | null;
  /** By all customers together. Null is no limit. */
  max_uses: number | null;
  starts_at: number | null;
  expires_at: number | null;
}
export type PromotionRow = Selectable<PromotionTable>;

export interface Codes {
  promotion_code: string;
  voucher_code: string;
}

export interface OfferTables {
  plans: PlanTable;
  promotions: PromotionTable;
  /** How many sold orders took each code. */
  code_uses: { code: string; uses: number };
  /** A phone and a customer each stand here at most once. */
  used_trials: { phone: string; customer_id: string; used_at: number };
}
