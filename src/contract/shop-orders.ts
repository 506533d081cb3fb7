import { boolean, defaulted, integer, optional, type, unknown, type Infer } from 'superstruct';
import { defineCall } from './call';
import { flag, list, maybe, numeric, optionalList, requiredFlag, requiredText, status, text } from './fields';
import { PageRequest, pageShape } from './page';
import { orderStanding, OrderStatus, PaymentPayload } from './payment';
import { addressId, blank, cartItems, ProviderPage, short, totals } from './shop';

export const CompanyInvoice = type({ company: short, tax_code: short, address: short, email: short });
export type CompanyInvoice = Infer<typeof CompanyInvoice>;

/** `total` is what the customer was shown. The server works out its own, and refuses if the two differ. */
export const OrderRequest = type({
  order_id: short,
  items: cartItems,
  promotion_code: blank,
  voucher_code: blank,
  referral_code: blank,
  total: integer(),
  /** For goods. */
  address_id: optional(addressId),
  /** For a game. */
  account: blank,
  note: blank,
  invoice: optional(CompanyInvoice),
  new_payment: defaulted(boolean(), false),
});
export type OrderRequest = Infer<typeof OrderRequest>;

/** `id` is the order's code. `status` is UNPAID, CANCELLED, CONFIRMED or REVIEW. */
const pastOrder = {
  id: requiredText,
  title: text,
  status,
  created_at: text,
  total: numeric,
  /** The last step since it was confirmed: `packed`, `shipped`, `delivered`, `returned` or `cancelled`. */
  fulfilment: maybe(text),
  ...orderStanding,
};
const PastOrder = type(pastOrder);
export type PastOrder = Infer<typeof PastOrder>;
export const History = pageShape(PastOrder);
export type History = Infer<typeof History>;

const Gift = type({ gift_code: requiredText, title: text, activated: requiredFlag });

export const Order = type({
  ...pastOrder,
  ...totals,
  /** `COD` or `ONLINE`. */
  payment_method: status,
  items: list(type({ name: text, price: numeric, quantity: numeric })),
  recipient: maybe(type({ fullname: text, phone: text, address: text })),
  account: text,
  note: text,
  invoice: maybe(type({ company: text, tax_code: text })),
  gifts: optionalList(Gift),
  /** Those steps, oldest first. */
  steps: optionalList(type({ step: text, at: text })),
  tracking_code: text,
  /** A route, with its link token. */
  slip_url: text,
  /** Confirmed with nothing paid, and not yet packed. An UNPAID order can be cancelled without it. */
  cancellable: flag,
  /** The cart that it was made from, for as long as `payOrder` takes it. */
  cart: maybe(
    type({ merchant_id: text, order_id: text, items: list(type({ product_id: text, quantity: numeric })) }),
  ),
});
export type Order = Infer<typeof Order>;

const ORDERS = '{shopping}/v1/web/order/events-order';
const OnOrder = type({ order_code: short });

/** Like the next two, it answers only `order_id` where codes have made the order free. */
export const orderGoods = defineCall({
  purpose: 'order goods and pay in the app',
  path: ORDERS,
  event: 'create',
  caller: 'customer',
  writes: true,
  request: OrderRequest,
  answer: PaymentPayload,
});

export const orderTv = defineCall({
  purpose: 'order a TV package',
  path: '{shopping}/v1/web/order/events-order-{tv}',
  event: 'create',
  caller: 'customer',
  writes: true,
  request: OrderRequest,
  answer: PaymentPayload,
});

export const orderGame = defineCall({
  purpose: 'order game credit',
  path: '{shopping}/v1/web/order/events-order-{game}',
  event: 'create',
  caller: 'customer',
  writes: true,
  request: OrderRequest,
  answer: PaymentPayload,
});

export const orderForCash = defineCall({
  purpose: 'order goods and pay on delivery',
  path: '{shopping}/v1/web/payment/cod',
  caller: 'customer',
  writes: true,
  request: OrderRequest,
  answer: type({ order_id: requiredText }),
});

export const getOrderStatus = defineCall({
  purpose: 'learn whether a shop order is paid',
  path: ORDERS,
  event: 'get_order_code',
  caller: 'customer',
  request: type({ order_id_payment: short }),
  answer: OrderStatus,
});

export const getOrder = defineCall({
  purpose: 'open a shop order',
  path: ORDERS,
  event: 'get',
  caller: 'customer',
  request: OnOrder,
  answer: Order,
});

export const payOrder = defineCall({
  purpose: 'pay a shop order that is still unpaid',
  path: ORDERS,
  event: 'pay',
  caller: 'customer',
  optional: true,
  request: type({ ...OnOrder.schema, new_payment: OrderRequest.schema.new_payment }),
  answer: PaymentPayload,
});

export const cancelOrder = defineCall({
  purpose: 'cancel a shop order',
  path: ORDERS,
  event: 'cancel',
  caller: 'customer',
  writes: true,
  request: OnOrder,
  answer: unknown(),
});

export const getHistory = defineCall({
  purpose: 'see the shop’s order history',
  path: '{shopping}/v1/web/order/get-histories',
  caller: 'customer',
  request: ProviderPage,
  answer: History,
});

/** `id` is the code. Those not yet used come first. */
/** `by_other` says that somebody else has activated it. */
export const listGifts = defineCall({
  purpose: 'see the gift codes that they bought or activated, where the API lists `gift_list`',
  path: '{billing}/v1/public/{tv}/my-gifts',
  caller: 'customer',
  optional: true,
  request: PageRequest,
  answer: pageShape(
    type({ id: requiredText, title: text, activated: requiredFlag, activated_at: text, by_other: flag }),
  ),
});

/** `activated_before` is the time at which this customer had activated it already. */
export const activateGift = defineCall({
  purpose: 'activate a gift code',
  path: '{billing}/v1/public/{tv}/active-gifts',
  caller: 'customer',
  writes: true,
  request: type({ gift_code: short }),
  answer: type({ title: text, activated_before: maybe(text) }),
});
