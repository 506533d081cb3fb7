import type { Generated, Selectable } from 'kysely';
import type { FulfilmentStep } from '../../../src/contract/rules/fulfilment';

export interface Merchant {
  id: string;
  name: string;
  /** `goods` go to an address, `tv` packages come as gift codes, and `game` credit goes to a player's account. */
  kind: 'goods' | 'tv' | 'game';
  shipping_fee: number;
}

export interface ProductRow {
  id: string;
  merchant_id: string;
  name: string;
  description: string;
  /** An address that the pages may load, a `data:` URL, or ''. */
  image: string;
  price: number;
  /** Units not yet sold, those held by unpaid orders included. Null is no limit. */
  stock: number | null;
  category: string;
  collection: string;
  /** `searchText` of the product's and the merchant's names. */
  search_text: string;
  position: number;
  /** Orders refer to products, so one is withdrawn rather than deleted. */
  on_sale: 0 | 1;
}

/** Each code serves a customer once. An order takes one of each type. */
export interface PromotionRow {
  /** In capitals. */
  code: string;
  /** Everybody is shown a `promotion`. A `voucher` is shown to its owner; one with no owner must be typed. */
  type: 'promotion' | 'voucher';
  title: string;
  /** It takes `percent` off the subtotal, up to `amount`. A fixed discount has 100. */
  percent: number;
  amount: number;
  min_subtotal: number;
  merchant_id: string | null;
  customer_id: string | null;
  /** By all customers together. Null is no limit. */
  max_uses: number | null;
  expires_at: number | null;
}

export interface Codes {
  promotion_code: string;
  voucher_code: string;
}

/** It lasts until one of its orders is confirmed, and no second one can be. */
export interface CartRow extends Codes {
  id: string;
  customer_id: string;
  merchant_id: string;
  /** `CartItem[]` as JSON. */
  items: string;
}

export interface Recipient {
  fullname: string;
  phone: string;
  address: string;
}

interface OrderTable extends Codes {
  id: Generated<number>;
  code: string;
  cart_id: string;
  customer_id: string;
  merchant_id: string;
  /** Null where nothing is paid in advance. */
  payment_id: string | null;
  /** `review` is paid for but cannot be delivered. `cancelled` was confirmed, and then taken back. */
  status: 'unpaid' | 'confirmed' | 'review' | 'cancelled';
  /** Until then, nobody else can have its stock and codes. It is 0 once the order is settled or replaced. */
  held_until: number;
  subtotal: number;
  shipping_fee: number;
  discount: number;
  total: number;
  referral_code: string;
  referrer_id: string | null;
  /** A `Recipient` as JSON. */
  recipient: string | null;
  account: string;
  note: string;
  /** A `CompanyInvoice` as JSON. */
  invoice: string | null;
  /** The last of its `fulfilment_steps`. */
  fulfilment: FulfilmentStep | null;
  tracking_code: string | null;
  /** It was confirmed before steps were recorded, so it may well have been delivered though it has none. */
  predates_steps: Generated<0 | 1>;
  created_at: number;
}
export type OrderRow = Selectable<OrderTable>;

declare module '../../platform/database/tables' {
  interface Tables {
    merchants: Merchant;
    products: ProductRow;
    promotions: PromotionRow;
    delivery_addresses: Recipient & { id: Generated<number>; customer_id: string };
    carts: CartRow;
    shop_orders: OrderTable;
    shop_order_lines: {
      id: Generated<number>;
      order_code: string;
      product_id: string;
      name: string;
      price: number;
      quantity: number;
    };
    fulfilment_steps: { id: Generated<number>; order_code: string; step: FulfilmentStep; created_at: number };
    gifts: {
      code: string;
      title: string;
      order_code: string | null;
      activated_by: string | null;
      activated_at: number | null;
    };
  }
}
