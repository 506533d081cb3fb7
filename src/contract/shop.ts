// The shop, up to the cart. Its orders are in shop-orders.ts.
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
import { Address } from './address';
import { defineCall, Nothing } from './call';
import { list, numeric, requiredText, text } from './fields';
import { pageShape, paging } from './page';

/** Titles by the `collection` of the grid's address. */
export const COLLECTIONS = new Map([
  ['it-service', 'Dịch vụ IT'],
  ['commission-home-service', 'Dịch vụ tại nhà'],
  ['csgiaoduc', 'Mùa tựu trường'],
  ['tv', 'Truyền hình'],
  ['game', 'Trò chơi'],
]);

export const MOST_OF_A_PRODUCT = 99;
export const MOST_LINES = 50;

/** `available` is how many one order may take now. */
const goods = { id: requiredText, name: requiredText, image: text, price: numeric, available: numeric };

export const shortageText = ({ name, available }: { name: string; available: number }) =>
  `“${name}” ${available ? `chỉ còn ${available}` : 'đã hết hàng'}. Quý khách vui lòng cập nhật giỏ hàng.`;

export const Product = type({ ...goods, merchant_id: requiredText, merchant_name: text, description: text });
export type Product = Infer<typeof Product>;

const SavedAddress = type({ id: numeric, fullname: text, phone: text, address: text });
export type SavedAddress = Infer<typeof SavedAddress>;

export const Addresses = type({ list_address: list(SavedAddress) });
export type Addresses = Infer<typeof Addresses>;

export const totals = { subtotal: numeric, shipping_fee: numeric, discount: numeric, total: numeric };
export type Totals = Record<keyof typeof totals, number>;

/** A cart as the server prices it. `order_id` names it in the calls that follow. */
export const Quote = type({
  ...totals,
  order_id: requiredText,
  /** `goods`, `tv` or `game`. */
  kind: requiredText,
  items: list(type({ ...goods, quantity: numeric })),
  promotion_code: text,
  voucher_code: text,
  /** Why a code that was applied does not count now. */
  notice: text,
  /** The order that this cart has already become, unknown to the device. `items` are then that order's. */
  order_code: text,
});
export type Quote = Infer<typeof Quote>;

export const short = size(string(), 0, 256);
/** Left out, it reads as ''. */
export const blank = defaulted(short, '');

export const ProviderPage = type({ provider_id: blank, ...paging });
export const addressId = size(integer(), 0, Number.MAX_SAFE_INTEGER);

/** A level that does not exist, or a street that was typed into `address_no`, has the id 0. */
export const NewAddress = type({
  fullname: short,
  phone: short,
  province_id: integer(),
  district_id: integer(),
  ward_id: integer(),
  street_id: integer(),
  address_no: short,
  /** Our addition: the start of `address_no` that is not the street. Either part may hold commas. */
  house: optional(short),
});
export type NewAddress = Infer<typeof NewAddress>;

const CartItem = type({ product_id: short, quantity: size(integer(), 1, MOST_OF_A_PRODUCT) });
export type CartItem = Infer<typeof CartItem>;
export const cartItems = size(array(CartItem), 1, MOST_LINES);

const CartRequest = type({
  merchant_id: short,
  /** That of the device's last quote, if it has had one. */
  order_id: blank,
  items: cartItems,
  /** Our addition: the device has sent an order under that id, and wants to hear of it whatever its cart holds now. */
  has_ordered: optional(boolean()),
});
export type CartRequest = Infer<typeof CartRequest>;

/** An empty code takes off the one of that type. Any other code knows its own type. */
export const PromotionRequest = type({
  order_id: short,
  promotion_code: short,
  type_promotion: enums(['promotion', 'voucher']),
});

export type PromotionRequest = Infer<typeof PromotionRequest>;

const ADDRESSES = '{shopping}/v1/web/auth/events-address';

export const listProducts = defineCall({
  purpose: 'browse the shop',
  path: '{shopping}/v1/web/product/get-all',
  caller: 'customer',
  request: type({ provider_id: blank, keyword: blank, category: blank, collection: blank, ...paging }),
  answer: pageShape(Product),
});

export const getProduct = defineCall({
  purpose: 'open a product',
  path: '{shopping}/v1/web/product/events-product',
  event: 'get',
  caller: 'customer',
  request: type({ product_id: short }),
  answer: Product,
});

export const listAddresses = defineCall({
  purpose: 'choose a delivery address',
  path: ADDRESSES,
  event: 'get',
  caller: 'customer',
  request: Nothing,
  answer: Addresses,
});

export const addAddress = defineCall({
  purpose: 'save a delivery address',
  path: ADDRESSES,
  event: 'create',
  caller: 'customer',
  writes: true,
  request: NewAddress,
  answer: Addresses,
});

/** A level is left out where the stored name is no unit of today's. */
export const getAddressParts = defineCall({
  purpose: 'open a delivery address to edit it, where the API lists `address_edit`',
  path: ADDRESSES,
  event: 'get_parts',
  caller: 'customer',
  optional: true,
  request: type({ address_id: addressId }),
  answer: Address,
});

/** The edited address gets a new id, so that no order made for the old one passes for the same. */
export const replaceAddress = defineCall({
  purpose: 'save an edited delivery address',
  path: ADDRESSES,
  event: 'update',
  caller: 'customer',
  writes: true,
  optional: true,
  request: type({ ...NewAddress.schema, address_id: addressId }),
  answer: Addresses,
});

export const deleteAddress = defineCall({
  purpose: 'delete a delivery address',
  path: ADDRESSES,
  event: 'delete',
  caller: 'customer',
  writes: true,
  request: type({ address_id: addressId }),
  answer: Addresses,
});

export const updateCart = defineCall({
  purpose: 'see what a cart costs',
  path: '{shopping}/v1/web/cart/events-cart',
  event: 'update',
  caller: 'customer',
  writes: true,
  request: CartRequest,
  answer: Quote,
});

/** `id` is the code. */
export const listPromotions = defineCall({
  purpose: 'see promotions and vouchers',
  path: '{shopping}/v1/web/promotion/get-my-promotion-list',
  caller: 'customer',
  request: ProviderPage,
  answer: pageShape(type({ id: requiredText, title: text, terms: text })),
});

export const applyPromotion = defineCall({
  purpose: 'use a promotion or a voucher',
  path: '{shopping}/v1/web/promotion/apply-promotion-value',
  caller: 'customer',
  writes: true,
  request: PromotionRequest,
  answer: Quote,
});

export const checkReferral = defineCall({
  purpose: 'use a referral code',
  path: '{shopping}/v1/web/shopping/apply-referral-code',
  caller: 'customer',
  request: type({ referral_code: short }),
  answer: type({ referral_code: requiredText }),
});
