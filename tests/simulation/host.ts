// The host app: it gives the token, opens a payment screen, and says what it likes about the result.
import { LIMITS } from '../../src/contract/bridge/message';
import { fakeHost } from '../support/fake-host';
import { choose, finish, startAttempt } from './gateway';
import { checkConsent, noteHostResult } from './promises';
import { pick, remove } from './world';

export function hostOf(world, device) {
  const { token, phone, appVersion } = device.customer;
  const { replies } = fakeHost({ version: appVersion, phone });
  const payloads = { ...replies, getToken: () => ({ token }), tokenExpire: () => ({ token }) };
  return {
    postMessage(json) {
      const message = JSON.parse(json);
      const name = message.type ?? message.action;
      if (!name.startsWith('payment')) return reply(device, message, payloads[name]?.());
      const { trans_id } = (message.id ? JSON.parse(message.metaData) : message).data;
      const order = world.orders.find(({ id }) => id === trans_id);
      checkConsent(world, device, order);
      order.warnings.push(device.tap.yes.findLast((yes) => yes.kind === 'lost-time')?.expiry);
      device.call = { message, order, until: world.now + LIMITS.person };
      device.sheet = { call: device.call, device, order, since: world.now };
      Object.assign(device.sheet, { wasAsked: device.tap.wasAsked, tappedAt: device.tap.at });
    },
  };
}

const reply = ({ page }, { id, type, action }, data) =>
  page.window.resultToWebkit(JSON.stringify({ id, type, action, status: 1, data }));

/** Says whether the customer can pay, which they cannot where the server starts no attempt. */
async function reachGateway(world, sheet, n) {
  if (world.setup.api !== 'gateway') return true;
  if (!sheet.attempt && !world.tasks.includes(sheet.starting))
    startAttempt(world, sheet, pick(['vnpay', 'momo'], n));
  await finish(world, sheet.starting);
  return sheet.attempt !== undefined;
}

/** The customer chooses an `outcome` or walks away, and the host is `truthful`, `silent` or `lying`. */
export async function endSheet(world, [outcome, host, quirk], device, n) {
  const { sheet } = device;
  const isReached = !!outcome && (await reachGateway(world, sheet, n));
  if (isReached && (sheet.attempt || outcome !== 'cancel')) await choose(world, sheet, outcome, quirk);
  device.sheet = undefined;
  const paid = (isReached && outcome === 'pay') !== (host === 'lying');
  if (host !== 'silent') device.results.push({ call: sheet.call, at: world.now, paid });
}

export function sendResult(world, result, device) {
  if (remove(device.results, result)) device.sent.push(result);
  const { call, paid } = result;
  const { host } = world.setup;
  const isNamed = !host.endsWith('no order');
  const isWaiting = device.call?.until > world.now;
  // An older host's results have no id, so any of them passes for the answer to the call that waits.
  const answersCall = isWaiting && (host !== 'host with ids' || call === device.call);
  noteHostResult(world, device, result, { isNamed, isWaiting, answersCall });
  if (answersCall) device.call.until = 0;
  device.about = isNamed ? call.order : device.call?.order;
  const verdict = call.message.id
    ? { status_type: paid ? 'success' : 'cancel' }
    : { trans_id: paid ? 'T1' : '0000' };
  reply(device, call.message, { ...verdict, order_id: isNamed ? call.order.id : '' });
}

/** Nothing stops a customer from opening the gateway twice for one order. The page knows nothing of it. */
export async function payInSecondTab(world, sheet, _device, n) {
  const tab = { device: sheet.device, order: sheet.order };
  if ((await reachGateway(world, sheet, n)) && (await reachGateway(world, tab, n >> 1)))
    await payElsewhere(world, { sheet: tab });
}

export const payElsewhere = (world, { sheet }) => choose(world, { ...sheet, device: undefined }, 'pay');

export const pagesLeftOpen = (world) =>
  world.attempts.filter((it) => !it.transaction && !world.devices.some(({ sheet }) => sheet === it.sheet));
