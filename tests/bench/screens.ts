// Screens that a link opens, and Confirm: each on our pages, and on the limit with the same calls.
import { setTimeout as pause } from 'node:timers/promises';
import { callBody, callPath } from '../../src/contract/call';
import { defaultSettings } from '../../src/contract/default-settings';
import * as purchase from '../../src/contract/purchase';
import { listProducts, updateCart } from '../../src/contract/shop';
import { createStandaloneOrder } from '../../src/contract/subscription-orders';
import { clock } from './slow-line';
import type { Phone } from './slow-phone';
import { PRICES, startAndTap, tapMainButton } from './starts';

const request = (call, data = {}) => [callPath(call, defaultSettings), callBody(call, data)];

/** The address of limit.html, which prints the answer to the last of its `calls`. */
const limitFor = (work: { calls: unknown[]; button?: boolean; order?: unknown }) =>
  `/#${encodeURIComponent(JSON.stringify(work))}`;

const FOR_PRICES = [request(purchase.listContracts), request(purchase.listPackages)];
export const LIMIT_HOME = limitFor({ button: true, calls: FOR_PRICES });

const CART = { merchant_id: 'quan-mau', order_id: '', items: [{ product_id: 'ca-phe-sua', quantity: 1 }] };
const PRODUCT = 'Cà phê sữa đá';

/** A reminder's link names the customer's contract. */
const reminder = (page: string, id: number) => `{buy}/${page}objID=${id}&navigationType=webBack`;

/** Ours and the limit's address, and what both show once they have their data. */
export const SCREENS = {
  detail: (objId: number) => ({
    ours: reminder('info-detail?', objId),
    calls: [request(purchase.getSubscription, { objId })],
    text: 'Safe Go 5 thiết bị',
  }),
  renewal: (ObjId: number) => ({
    ours: reminder('package-v2?status=renewal&', ObjId),
    calls: [purchase.checkContract, purchase.listContractPackages].map((call) => request(call, { ObjId })),
    text: PRICES,
  }),
  'shop list': () => ({ ours: '/{shop}', calls: [request(listProducts, { page: 1 })], text: PRODUCT }),
  cart: () => ({ ours: '/{shop}/cart', calls: [request(updateCart, CART)], text: PRODUCT }),
};

/** For a customer whose subscription is about to end, and who has something in their cart. */
export async function openScreen(phone: Phone, name: string, isLimit: boolean) {
  const { ours, calls, text } = SCREENS[name](await phone.contractId());
  const stored = {
    key: phone.host.account.customer.phone,
    [`item_cart_${CART.merchant_id}`]: JSON.stringify(CART),
  };
  if (name === 'cart')
    await phone.beforeLoad(
      `for (const entry of Object.entries(${JSON.stringify(stored)})) localStorage.setItem(...entry)`,
    );
  const time = await phone.open(isLimit ? limitFor({ calls }) : ours, text);
  await phone.explain(name, time);
  return time;
}

const ORDER = {
  registration_mail: '',
  vat_info: null,
  package: { subServiceId: 3903, prePaid: 3 },
  new_payment: true,
};
const READING_FORM_MS = 2_000;

/** From the tap on Confirm until the host has the order. */
export async function confirm(phone: Phone, isLimit: boolean) {
  const { host } = phone;
  const data = { ...ORDER, registration_phone: host.account.customer.phone };
  if (isLimit)
    await phone.open(limitFor({ calls: FOR_PRICES, order: request(createStandaloneOrder, data) }), PRICES);
  else await startAndTap(phone);
  await pause(READING_FORM_MS);
  await phone.line.quiet(200);
  const handed = new Promise<number>((resolve) =>
    host.phone.screen.subscribe((screen) => screen && resolve(clock())),
  );
  const from = clock();
  await tapMainButton(phone);
  const to = await Promise.race([handed, pause(30_000, 0, { ref: false })]);
  if (!to) throw new Error(`No payment began. The page says: ${await phone.read('document.body.innerText')}`);
  return to - from;
}
