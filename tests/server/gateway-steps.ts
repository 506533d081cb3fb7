import { contextOf } from '../../server/platform/services';
import { GATEWAYS } from '../../src/contract/gateways';
import { chargesOf, place, standalone } from './orders';
import { staffOn } from './staff-steps';

export const PAYMENTS = '/api/billing/v1/payments';
export const JOBS = GATEWAYS.flatMap((name) => [`${name} queries`, `${name} refunds`]);

export const start = (api, { appToken }, order_id, gateway) =>
  api.post(`${PAYMENTS}/start`, { order_id, gateway }, { Authorization: `Bearer ${appToken}` });

/** Presses a button on a stand-in's page, and gives the address that the browser is sent to. */
export async function press(bank, payUrl, choice = {}) {
  const body = new URLSearchParams({ outcome: 'pay', ...choice });
  return (await bank.app.request(payUrl, { method: 'POST', body })).headers.get('Location');
}

export async function payThrough(api, customer, id, gateway, choice = {}) {
  return press(api, (await start(api, customer, id, gateway)).detail.pay_url, choice);
}

/** A new customer's first order, with an attempt open. */
export async function started(api, gateway) {
  const customer = await api.signIn();
  const id = await place(customer, standalone(customer.phone));
  return { customer, id, url: (await start(api, customer, id, gateway)).detail.pay_url };
}

/** The notice that goes with a return address: both gateways put the same signed fields in each. */
export function noticeOf(returnUrl, gateway): [string, RequestInit] {
  const { search, searchParams } = new URL(returnUrl);
  if (gateway === 'vnpay') return [`${PAYMENTS}/vnpay/ipn${search}`, {}];
  return [`${PAYMENTS}/momo/ipn`, { method: 'POST', body: JSON.stringify(Object.fromEntries(searchParams)) }];
}

/** An order's rows in the staff's queue of attempts and refunds that have no final answer. */
export async function unsettledOf(api, id) {
  const { code } = await api.db.selectFrom('orders').select('code').where('id', '=', id).executeTakeFirst();
  const { items } = await (await staffOn(api)).get('unsettled', { page_size: 100 });
  return items.filter(({ order_code }) => order_code === code);
}

export const BY_STAFF = { by: 'finance', reason: 'Khách yêu cầu' };

/** One of staff's actions, on an order's first charge. */
export const asStaff = async (api, action, id) =>
  action(await contextOf(api.services), (await chargesOf(api, id))[0], BY_STAFF);

export async function twiceAtOnce(api, action, id) {
  const tries = await Promise.allSettled([asStaff(api, action, id), asStaff(api, action, id)]);
  return tries.map(({ status }) => status).sort();
}
