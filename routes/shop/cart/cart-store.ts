// Carts live in local storage, one for each merchant. It is read each time: another web view may share it.
import { signal } from '@preact/signals';
import { userPhone } from 'telco-webview/kit';
import { readStored, writeStored } from '../../../src/storage/json';
import { localStore } from '../../../src/storage/stores';
import { Cart, withinLimits } from './cart-rules';

const PREFIX = 'item_cart_';
/** Whose carts these are. */
const OWNER = 'key';
/** The merchant whose cart opens first. */
const CURRENT = 'merchantId';

const changes = signal(0);
const cartKeys = () =>
  localStore
    .keys()
    .filter((key) => key.startsWith(PREFIX))
    .sort();
const isMine = () => localStore.get(OWNER) === userPhone.value;

/** A component that calls this is drawn again when a cart changes. */
export function carts(): Cart[] {
  // eslint-disable-next-line @typescript-eslint/no-unused-expressions -- Reading a signal subscribes to it.
  changes.value;
  const stored = isMine() ? cartKeys().map((key) => readStored(localStore, key, Cart)) : [];
  return stored
    .map((cart) => cart && withinLimits(cart))
    .filter((cart): cart is Cart => !!cart?.items.length);
}

export const cartOf = (merchant_id: string, name = ''): Cart =>
  carts().find((cart) => cart.merchant_id === merchant_id) ?? { merchant_id, name, order_id: '', items: [] };

export const currentCart = () =>
  carts().find((cart) => cart.merchant_id === localStore.get(CURRENT)) ?? carts()[0];

/** Stores the cart, and makes it the current one. */
export function saveCart(cart: Cart) {
  if (!isMine()) for (const key of cartKeys()) localStore.remove(key);
  localStore.set(OWNER, userPhone.value);
  localStore.set(CURRENT, cart.merchant_id);
  if (cart.items.length) writeStored(localStore, PREFIX + cart.merchant_id, cart);
  else localStore.remove(PREFIX + cart.merchant_id);
  changes.value++;
}

export const changeCart = (merchantId: string, change: Partial<Cart>) =>
  saveCart({ ...cartOf(merchantId), ...change });
