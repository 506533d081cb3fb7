import type { Generated } from 'kysely';
import type { FulfilmentStep, Stage } from '../../../../src/contract/rules/fulfilment';
import type { Codes } from './offers';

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

/** What a shop order has besides its row in `orders`. */
interface ShopOrderDetails {
  order_id: string;
  cart_id: string;
  merchant_id: string;
  /** A `Recipient` as JSON, where there is a parcel. */
  recipient: string | null;
  account: string;
  note: string;
  stage: Stage;
  /** When it was confirmed, which gives a parcel its place in the queue. */
  confirmed_at: number | null;
  tracking_code: string | null;
}

export interface ShopTables {
  /** A rate or a unit that the operator has not given is ''. */
  merchants: Merchant & { shipping_vat_rate: Generated<string> };
  products: ProductRow & { unit: Generated<string>; vat_rate: Generated<string> };
  /** `house` is the start of `address` that comes before the street, where that is known. */
  delivery_addresses: Recipient & { id: Generated<number>; customer_id: string; house: string | null };
  carts: CartRow;
  shop_order_details: ShopOrderDetails;
  fulfilment_steps: { id: Generated<number>; order_code: string; step: FulfilmentStep; created_at: number };
  gifts: {
    code: string;
    title: string;
    order_code: string | null;
    activated_by: string | null;
    activated_at: number | null;
  };
}
