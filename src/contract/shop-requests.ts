// The shop's request bodies. The server checks them with these; the pages take only their types.
import {
  array,
  boolean,
  defaulted,
  enums,
  integer,
  optional,
  size,
  string,
  type,
  type Infer,
} from 'superstruct';
import { MOST_LINES, MOST_OF_A_PRODUCT } from './shop';

const short = size(string(), 0, 256);
/** Left out, it reads as ''. */
const blank = defaulted(short, '');

export const ProductFilter = type({ provider_id: blank, keyword: blank, category: blank, collection: blank });
export type ProductFilter = Infer<typeof ProductFilter>;

export const OnProduct = type({ product_id: short });
export const OnProvider = type({ provider_id: blank });
export const OnOrder = type({ order_code: short });
export const OnPayment = type({ order_id_payment: short });
export const OnAddress = type({ address_id: size(integer(), 0, Number.MAX_SAFE_INTEGER) });
export const ReferralRequest = type({ referral_code: short });
export const GiftRequest = type({ gift_code: short });

/** A level that does not exist, or a street that was typed into `address_no`, has the id 0. */
export const NewAddress = type({
  fullname: short,
  phone: short,
  province_id: integer(),
  district_id: integer(),
  ward_id: integer(),
  street_id: integer(),
  address_no: short,
});
export type NewAddress = Infer<typeof NewAddress>;

const CartItem = type({ product_id: short, quantity: size(integer(), 1, MOST_OF_A_PRODUCT) });
export type CartItem = Infer<typeof CartItem>;
const items = size(array(CartItem), 1, MOST_LINES);

/** `order_id` is that of the device's last quote, if it has had one. */
export const CartRequest = type({ merchant_id: short, order_id: blank, items });
export type CartRequest = Infer<typeof CartRequest>;

/** An empty code takes off the one of that type. Any other code knows its own type. */
export const PromotionRequest = type({
  order_id: short,
  promotion_code: short,
  type_promotion: enums(['promotion', 'voucher']),
});

export type PromotionRequest = Infer<typeof PromotionRequest>;

export const CompanyInvoice = type({ company: short, tax_code: short, address: short, email: short });
export type CompanyInvoice = Infer<typeof CompanyInvoice>;

/** `total` is what the customer was shown. The server works out its own, and refuses if the two differ. */
export const OrderRequest = type({
  order_id: short,
  items,
  promotion_code: blank,
  voucher_code: blank,
  referral_code: blank,
  total: integer(),
  /** For goods. */
  address_id: optional(OnAddress.schema.address_id),
  /** For a game. */
  account: blank,
  note: blank,
  invoice: optional(CompanyInvoice),
  new_payment: defaulted(boolean(), false),
});
export type OrderRequest = Infer<typeof OrderRequest>;
