// The shop's paths and answers. The requests are in shop-requests.ts.
import { type, type Infer } from 'superstruct';
import { flag, list, maybe, numeric, text } from './fields';
import { pageShape } from './page';
import type { Settings } from './settings';

export function shopPaths({ api, names }: Settings) {
  const web = `${api.shopping}/v1/web/`;
  return {
    addresses: `${web}auth/events-address`,
    products: `${web}product/get-all`,
    product: `${web}product/events-product`,
    cart: `${web}cart/events-cart`,
    order: `${web}order/events-order`,
    tv: `${web}order/events-order-${names.tv}`,
    game: `${web}order/events-order-${names.game}`,
    history: `${web}order/get-histories`,
    cod: `${web}payment/cod`,
    promotions: `${web}promotion/get-my-promotion-list`,
    promotion: `${web}promotion/apply-promotion-value`,
    referral: `${web}shopping/apply-referral-code`,
    gift: `${api.billing}/v1/public/${names.tv}/active-gifts`,
  };
}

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
const goods = { id: text, name: text, image: text, price: numeric, available: numeric };

export const shortageText = ({ name, available }: { name: string; available: number }) =>
  `“${name}” ${available ? `chỉ còn ${available}` : 'đã hết hàng'}. Quý khách vui lòng cập nhật giỏ hàng.`;

export const Product = type({ ...goods, merchant_id: text, merchant_name: text, description: text });
export type Product = Infer<typeof Product>;
export const Products = pageShape(Product);

export const Addresses = type({
  list_address: list(type({ id: numeric, fullname: text, phone: text, address: text })),
});
export type Addresses = Infer<typeof Addresses>;

const totals = { subtotal: numeric, shipping_fee: numeric, discount: numeric, total: numeric };
export type Totals = Record<keyof typeof totals, number>;

/** A cart as the server prices it. `order_id` names it in the calls that follow. */
export const Quote = type({
  ...totals,
  order_id: text,
  /** `goods`, `tv` or `game`. */
  kind: text,
  items: list(type({ ...goods, quantity: numeric })),
  promotion_code: text,
  voucher_code: text,
  /** Why a code that was applied does not count now. */
  notice: text,
  /** The order that this cart has already become, unknown to the device. `items` are then that order's. */
  order_code: text,
});
export type Quote = Infer<typeof Quote>;

/** `id` is the code. */
export const Promotions = pageShape(type({ id: text, title: text, terms: text }));

export const Referral = type({ referral_code: text });

/** `id` is the order's code. `status` is UNPAID, CANCELLED, CONFIRMED or REVIEW. */
const pastOrder = { id: text, title: text, status: text, created_at: text, total: numeric };
export const History = pageShape(type(pastOrder));
export type History = Infer<typeof History>;

const Gift = type({ gift_code: text, title: text, activated: flag });
export const Activation = type({ title: text });

export const Order = type({
  ...pastOrder,
  ...totals,
  /** `COD` or `ONLINE`. */
  payment_method: text,
  items: list(type({ name: text, price: numeric, quantity: numeric })),
  recipient: maybe(type({ fullname: text, phone: text, address: text })),
  account: text,
  note: text,
  invoice: maybe(type({ company: text, tax_code: text })),
  gifts: list(Gift),
  /** A route, with its link token. */
  slip_url: text,
});
export type Order = Infer<typeof Order>;
