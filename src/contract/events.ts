// What the server tells the operator's own systems. Each is a POST of `{type, timestamp, data}`, signed as Standard
// Webhooks 1.0 says. Times are ISO 8601, money is whole đồng, and text that does not apply is ''.
// A sandbox adds `"sandbox": true` beside `type`.
import { array, enums, integer, nullable, string, type, type Infer } from 'superstruct';
import { hasArea, type Area } from './areas';
import type { Settings } from './settings';

const subscription = {
  subscription_id: integer(),
  /** It rises with each change. Ignore an event whose version is below one that you have applied. */
  version: integer(),
  status: enums(['active', 'suspended', 'terminated']),
  /** The payer. */
  customer_id: string(),
  contract_no: string(),
  /** The account's login name. */
  phone: string(),
  email: string(),
  package_id: integer(),
  package_name: string(),
  devices: integer(),
  /** Until an account is confirmed, this is the expiry that a prompt confirmation gives it. */
  expires_at: string(),
};
export const SubscriptionState = type(subscription);
const Purchase = type({ ...subscription, order_code: string(), months: integer(), amount: integer() });

const Collection = type({ ...Purchase.schema, order_id: string() });

const line = { id: string(), name: string(), price: integer(), quantity: integer() };

const shopOrder = {
  order_code: string(),
  customer_id: string(),
  phone: string(),
  merchant_id: string(),
  kind: enums(['goods', 'tv', 'game']),
  /** Without units that were refunded earlier. */
  items: array(type(line)),
  shipping_fee: integer(),
  discount: integer(),
  total: integer(),
  /** What the carrier collects at the door. */
  cash_due: integer(),
  recipient: nullable(type({ fullname: string(), phone: string(), address: string() })),
  game_account: string(),
  gift_codes: array(string()),
  tracking_code: string(),
  note: string(),
};
const ShopOrder = type(shopOrder);

/** `price` and `amount` include VAT. What is before VAT is null where you have given no rate. */
export const InvoiceLine = type({
  ...line,
  unit: string(),
  /** Such as `10%`, `KCT` or `KKKNT`. */
  vat_rate: string(),
  price_before_vat: nullable(integer()),
  /** What the line comes to after its share of the discount. */
  amount: integer(),
  amount_before_vat: nullable(integer()),
  vat: nullable(integer()),
});
export type InvoiceLine = Infer<typeof InvoiceLine>;

const invoice = {
  order_code: string(),
  customer_id: string(),
  /** A person has no `tax_code`. */
  buyer: type({ name: string(), tax_code: string(), address: string(), email: string() }),
  items: array(InvoiceLine),
  shipping: nullable(InvoiceLine),
  total: integer(),
};
const Invoice = type({ ...invoice, shipping_fee: integer(), discount: integer() });
/** Its lines and `total` are what to take off. `remaining` is what the invoice then comes to. */
const Adjustment = type({ ...invoice, invoice_number: string(), remaining: integer() });

const Refund = type({
  order_code: string(),
  customer_id: string(),
  phone: string(),
  /** A payment can be refunded in several parts. */
  refund_id: string(),
  /** The gateway's id of the payment that is returned. */
  transaction_id: string(),
  gateway: string(),
  amount: integer(),
});

const contact = { customer_id: string(), fullname: string(), phone: string() };
const Appointment = type({
  ...contact,
  appointment_code: string(),
  service_id: string(),
  service_name: string(),
  starts_at: string(),
  address: string(),
  note: string(),
});

export const EVENTS = {
  'subscription.activated': { purpose: 'open or unlock the account on a phone', data: Purchase },
  'subscription.renewed': { purpose: "move an account's expiry on", data: Purchase },
  'subscription.changed': { purpose: 'give an account another package, from now', data: Purchase },
  'subscription.revoked': {
    purpose: "take back a refunded order's months: the package, expiry and status are what remains",
    data: Purchase,
  },
  'subscription.extended': {
    purpose: "move an account's expiry on, without an order",
    data: SubscriptionState,
  },
  'subscription.suspended': { purpose: 'stop an account until it is resumed', data: SubscriptionState },
  'subscription.resumed': { purpose: 'let an account be used again', data: SubscriptionState },
  'subscription.login_changed': {
    purpose: 'give the account on `previous_phone` the login `phone`',
    data: type({ ...subscription, previous_phone: string() }),
  },
  'subscription.email_changed': { purpose: "correct an account's e-mail", data: SubscriptionState },
  'subscription.moved': { purpose: 'give an account another contract or payer', data: SubscriptionState },
  'subscription.terminated': { purpose: 'close an account', data: SubscriptionState },
  'subscription.renewal_due': {
    purpose: 'collect `amount` by auto-pay, and settle `order_id` through the signed webhook',
    data: Collection,
  },
  'subscription.renewal_cancelled': { purpose: 'stop collecting for that order', data: Collection },
  'subscription.expiring': { purpose: 'remind a customer, 15 days before expiry', data: SubscriptionState },
  'subscription.expired': { purpose: 'lock an account whose time is over', data: SubscriptionState },
  'invoice.requested': { purpose: 'issue the e-invoice of a delivered or confirmed order', data: Invoice },
  'invoice.adjustment_requested': {
    purpose: 'reduce the e-invoice of an order that is refunded',
    data: Adjustment,
  },
  'order.confirmed': { purpose: 'ship goods, or credit a TV or game account', data: ShopOrder },
  'order.packed': { purpose: 'collect a parcel', data: ShopOrder },
  'order.shipped': { purpose: 'follow a parcel by its tracking code', data: ShopOrder },
  'order.delivered': { purpose: 'close an order that has arrived', data: ShopOrder },
  'order.returned': { purpose: 'take back an order that has left', data: ShopOrder },
  'order.lost': { purpose: 'close an order whose parcel was lost on its way', data: ShopOrder },
  'order.reduced': {
    purpose: 'take the refunded `items` and `gift_codes` out of an order that otherwise stands',
    data: ShopOrder,
  },
  'order.corrected': {
    purpose: "put a parcel's step or tracking code right",
    data: type({ ...shopOrder, step: enums(['shipped', 'delivered']) }),
  },
  'order.cancelled': { purpose: 'stop a confirmed order, and void its codes and credit', data: ShopOrder },
  'gift.activated': {
    purpose: 'give a TV package to the customer who entered its code, who may not be the buyer',
    data: type({
      gift_code: string(),
      title: string(),
      order_code: string(),
      customer_id: string(),
      phone: string(),
    }),
  },
  'refund.completed': { purpose: 'book money that went back to a customer', data: Refund },
  'appointment.booked': { purpose: 'plan a visit', data: Appointment },
  'appointment.cancelled': { purpose: 'call off a visit', data: Appointment },
  'advice.requested': { purpose: 'call a customer who asked', data: type({ ...contact, email: string() }) },
};

/** By the first word of an event's name. */
const AREA_OF: Partial<Record<string, Area>> = {
  subscription: 'purchase',
  order: 'shop',
  gift: 'shop',
  appointment: 'appointments',
  advice: 'feedback',
};

/** The events of the areas that are on. */
export const eventsOf = (settings: Pick<Settings, 'areas'>) =>
  Object.entries(EVENTS).filter(([name]) => {
    const area = AREA_OF[name.replace(/\..*/, '')];
    return !area || hasArea(settings, area);
  });

export type EventType = keyof typeof EVENTS;
export type EventData<Type extends EventType> = Infer<(typeof EVENTS)[Type]['data']>;
