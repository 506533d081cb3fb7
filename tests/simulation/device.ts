// A phone, and what its customer does on the page.
import { checkContract, listContracts } from '../../src/contract/purchase';
import { listAddresses, updateCart } from '../../src/contract/shop';
import { cancelOrder } from '../../src/contract/shop-orders';
import * as orders from '../../src/contract/subscription-orders';
import { standalone } from '../server/orders';
import { createStorage, openWindow } from './browser';
import { hostOf } from './host';
import { abandon, AT_ONCE, fetchOf, pageIdle } from './network';
import { checkCalledOff, noteYes } from './promises';
import { demand } from './world';

export const createDevice = (customer) => ({
  customer,
  storage: { localStorage: createStorage(), sessionStorage: createStorage() },
  requests: [],
  /** The host's results that are yet to be sent, and those that it may repeat. */
  results: [],
  sent: [],
  /** The key under which each request for an order was last sent. */
  keys: new Map(),
});

/** Runs page code whose requests are all answered at once. */
async function promptly(world, device, work) {
  const done = work().catch((error) => demand(world, false, `a form opens: ${error.stack}`));
  await pageIdle(world, device);
  await done;
}

/** Only storage outlives a reload, and the host's own payment screen. */
export async function reload(world, device) {
  for (const request of [...device.requests]) abandon(world, request);
  const customer = {
    ask: (question) => new Promise((answer) => (device.question = { question, answer })),
    sayCalledOff: () => checkCalledOff(world, device),
  };
  const HostApp = hostOf(world, device);
  const page = openWindow(world, { ...device.storage, customer, HostApp, fetch: fetchOf(world, device) });
  const checkout = world.isShop ? page.shopCheckout : page.checkout;
  Object.assign(device, { page, tap: undefined, question: undefined, call: undefined, tokenExpired: false });
  await promptly(world, device, async () => {
    page.installCallbacks();
    await page.sessionSettled();
    await page.loadCustomer();
    page.host.version = device.customer.appVersion;
    checkout.prefetch();
  });
  if (!checkout.started.value) throw new Error(`The page did not start: ${world.broken}`);
  device.runner = checkout.started.value.runner;
  await openForm(world, device);
}

export function openForm(world, device, asNewAccount = false) {
  const read = (entry, data = {}) => device.page.call(entry, data, AT_ONCE);
  const form = (device.form = { price: world.price });
  return promptly(world, device, async () => {
    if (world.isShop) {
      form.cart = { merchant_id: 'quan-mau', items: [{ product_id: world.product, quantity: 1 }] };
      form.quote = await read(updateCart, form.cart);
      device.addressId ??= (await read(listAddresses)).list_address[0].id;
    } else if (!asNewAccount && world.held) {
      for (const { ObjId } of await read(listContracts)) {
        const { data } = await read(checkContract, { ObjId });
        if (data?.SubServiceId && !form.shown) Object.assign(form, { objId: ObjId, shown: data });
      }
    }
  });
}

function subscriptionTap(world, { page, form: { objId, shown, price }, customer }, choice) {
  const label = `${choice}@example.com`;
  const plan = { subServiceId: choice === 'change' ? 3904 : 3903, prePaid: choice === 'longer' ? 12 : 3 };
  const order_type = orders.ORDER_TYPE[shown?.SubServiceId === plan.subServiceId ? 'renewal' : 'change'];
  const more = { registration_mail: label, package: plan, new_payment: customer.appVersion === '9.1.0' };
  const request = standalone(world.phone, { ...more, ...(shown && { objId, order_type }) });
  const entry = shown ? orders.createContractOrder : orders.createStandaloneOrder;
  const send = (data, key) => page.call(entry, data, key);
  const held = shown && { shown, contractNo: '', read: async () => (await page.checkContract(objId)).data };
  const order = page.subscriptionOrder({ request, price, send, held, onStale() {} });
  return { label, price, shown, pay: () => page.checkout.pay(order) };
}

/** In the shop a `longer` choice is another note, and a `change` is to pay in cash. */
function shopTap(_world, { page, form: { cart, quote }, addressId }, choice) {
  const form = { address_id: addressId, note: choice, referral_code: '', onDelivery: choice === 'change' };
  return { label: quote.order_id, price: quote.total, pay: () => page.placeOrder(cart, quote, form) };
}

function run(world, tap) {
  Object.assign(tap, { since: world.tick, canRetry: false });
  tap.pay().catch((error) => {
    demand(world, error.kind, `a page meets no fault of its own: ${error.stack}`);
    tap.isRefused = error.kind === 'refused';
    tap.canRetry = !tap.isRefused;
  });
}

export async function confirm(world, choice, device) {
  if (device.tap?.isRefused) await openForm(world, device);
  device.tap = {
    yes: [],
    at: world.now,
    ...(world.isShop ? shopTap : subscriptionTap)(world, device, choice),
  };
  run(world, device.tap);
}

export const retry = (world, { tap }) => !!tap?.canRetry && run(world, tap);

export function answerQuestion(world, reply, device) {
  const { question, answer } = device.question;
  device.question = undefined;
  if (reply === 'yes' && device.runner.state.value.flow.question === question)
    noteYes(world, device, question);
  answer(reply && reply === 'yes');
}

export function leave(world, device, _same, n) {
  device.page.leaveScreen();
  if (device.question) answerQuestion(world, undefined, device);
  return openForm(world, device, n % 6 === 0 && world.setup.goods === 'new account');
}

export function cancel(_world, order, { page, runner }) {
  runner.withdrawUnpaid();
  page.call(cancelOrder, { order_code: order.code }).catch(() => undefined);
}
