// Ordering the subscription, and asking how an order stands. Both purchase modules use these.
import { boolean, enums, integer, nullable, optional, string, type, type Infer } from 'superstruct';
import { defineCall, SERVICE_PATH } from './call';
import { OrderStatus, PaymentPayload } from './payment';

/** The plan that a form starts on. */
export const DEFAULT_MONTHS = 3;

/** The term of a free trial, which is counted in days. */
export const TRIAL_MONTHS = 0;

/** The `order_type` of `create_order`. */
export const ORDER_TYPE = { new: 1, change: 2, renewal: 3 } as const;

/** An address level that does not exist, or a street that was typed into `vat_address_no`, has the id 0. */
export const VatInfo = type({
  vat_customer_name: string(),
  vat_location_id: integer(),
  vat_district_id: integer(),
  vat_ward_id: integer(),
  vat_street_id: integer(),
  vat_address_no: string(),
  /** Our addition, under the capability `company_invoice`: where the invoice is sent. */
  vat_email: optional(string()),
});
export type VatInfo = Infer<typeof VatInfo>;

const order = {
  registration_phone: string(),
  registration_mail: string(),
  vat_info: nullable(VatInfo),
  /** Our addition, under the capability of that name. It takes the place of `vat_info`, and of a contract's invoice. */
  company_invoice: optional(
    nullable(type({ company: string(), tax_code: string(), address: string(), email: string() })),
  ),
  package: type({ subServiceId: integer(), prePaid: integer() }),
  new_payment: boolean(),
  /** Our additions, under the capability `promo_code`. An order with a `total` is refused at any other. */
  promo_code: optional(string()),
  voucher_code: optional(string()),
  referral_code: optional(string()),
  total: optional(integer()),
  /** Our addition, under the capability of that name: the package's free days in place of the plan. */
  trial: optional(boolean()),
};

export const StandaloneOrder = type(order);
export type StandaloneOrder = Infer<typeof StandaloneOrder>;

/** `order_type` is 1 for new, 2 for another package and 3 for the same package. */
export const ContractOrder = type({
  ...order,
  objId: integer(),
  order_type: enums([1, 2, 3]),
  /** Our addition: the subscription's revision when it was shown. At any other, the order is refused. */
  revision: optional(string()),
});
export type ContractOrder = Infer<typeof ContractOrder>;

export const createStandaloneOrder = defineCall({
  purpose: 'order a package without a contract',
  path: SERVICE_PATH,
  event: 'create_sa_order',
  caller: 'customer',
  writes: true,
  request: StandaloneOrder,
  answer: PaymentPayload,
});

export const createContractOrder = defineCall({
  purpose: 'order, change or renew a package on a contract',
  path: SERVICE_PATH,
  event: 'create_order',
  caller: 'customer',
  writes: true,
  request: ContractOrder,
  answer: PaymentPayload,
});

export const getOrderStatus = defineCall({
  purpose: 'learn whether a payment went through',
  path: SERVICE_PATH,
  event: 'get_order_code',
  caller: 'customer',
  request: type({ order_id_payment: string() }),
  answer: OrderStatus,
});
