// Gateways that take every payment that they are offered, and the network between them and the server.
import { contextOf } from '../../server/platform/services';
import { changeSale, findSale, liveRefunds } from '../../server/sandbox/stand-ins/bank';
import { momoBank } from '../../server/sandbox/stand-ins/momo';
import { vnpayBank } from '../../server/sandbox/stand-ins/vnpay';
import { GATEWAYS } from '../../src/contract/gateways';
import { loadFile } from '../server/load-file';
import { JOBS, PAYMENTS } from '../server/gateway-steps';
import { begin, post, serverIdle } from './backend';
import { demand, remove } from './world';

const BANKS = { vnpay: vnpayBank, momo: momoBank };
/** The quirks of a payment that concern its refund, as the stand-ins name them. */
export const REFUND_QUIRKS = {
  'refund fails': 'fails',
  'refund is slow': 'slow',
  'refund is stuck': 'stuck',
  'refund is rejected later': 'rejected',
  'refund times out': 'timeout',
  'refund must wait': 'busy',
};
const NEVER = Date.UTC(2100, 0);
let transactions = 1e9;

const editSale = async (world, { gateway, id }, change) =>
  changeSale(await contextOf(world.bank.services), gateway, id, change);

/** The host asks the server for a gateway's page. The sheet gets no attempt if the server refuses. */
export function startAttempt(world, sheet, gateway) {
  const { device, order } = sheet;
  return (sheet.starting = begin(world, async () => {
    const headers = { Authorization: `Bearer ${device.customer.token}` };
    const { detail } = await post(world.api, `${PAYMENTS}/start`, { order_id: order.id, gateway }, headers);
    if (!detail?.pay_url) return;
    const query = new URL(detail.pay_url).searchParams;
    sheet.attempt = { id: query.get('vnp_TxnRef') ?? query.get('t'), gateway, sheet };
    world.attempts.push(sheet.attempt);
  }));
}

/**
 * Records the customer's `outcome`: `pay`, `decline` or `cancel`. The `quirk` of a payment is that the `bank is late`,
 * that it takes a `wrong amount`, that it is held as `suspicious`, or one of those of its refund.
 */
export async function choose(world, sheet, outcome, quirk = '') {
  const { order, attempt } = sheet;
  const amount = order.total - (quirk === 'wrong amount' ? 1000 : 0);
  const notice = { order, attempt, outcome, amount, transaction: ++transactions };
  world.notices.push(notice);
  if (outcome === 'decline') order.declinedOn.push(sheet.device);
  // A charge carries on from its payment screen, with all that the device has heard and shown of it.
  if (outcome === 'pay')
    world.charges.push({ ...sheet, ...notice, quirk, tick: world.tick, heldSince: world.now, returns: 0 });
  if (!attempt) return;
  const { transaction } = notice;
  const knownAt = quirk === 'bank is late' ? NEVER : Date.now();
  attempt.isSuspicious = quirk === 'suspicious';
  const result = {
    outcome: attempt.isSuspicious ? quirk : outcome,
    transaction,
    refund: REFUND_QUIRKS[quirk],
    knownAt,
  };
  attempt.transaction = transaction;
  const sale = { reference: attempt.id, amount, info: order.code, returnUrl: '', expiresAt: NEVER, result };
  await editSale(world, attempt, () => sale);
}

/** The bank answers, whether or not the notice then arrives. */
const confirmAtBank = (world, { attempt }) =>
  editSale(world, attempt, (sale) => ({ ...sale, result: { ...sale.result, knownAt: Date.now() } }));

export const setDown = (world, gateway, down) => post(world.bank, '/sandbox/gateway', { gateway, down });

/** Somebody accepts a suspicious payment in the gateway's portal, which sends no notice of that. */
export function approve(world, attempt) {
  attempt.isSuspicious = false;
  const decide = { reference: attempt.id, outcome: 'pay' };
  return post(world.bank, '/sandbox/gateway', { gateway: attempt.gateway, decide });
}

export async function endFaults(world) {
  for (const gateway of GATEWAYS) await setDown(world, gateway, false);
  for (const attempt of world.attempts.filter((it) => it.isSuspicious)) await approve(world, attempt);
}

export async function importStatement(world, charges) {
  const lines = charges.map(
    ({ attempt, transaction, amount }) => `${attempt.gateway},${transaction},${amount},01/01/2030 07:00`,
  );
  world.isUnread = true;
  if (lines.length)
    await loadFile(world.api, 'statement', ['cổng,mã giao dịch,số tiền,thời gian', ...lines].join('\n'));
}

export function loseNotice(world, notice) {
  remove(world.notices, notice);
  return confirmAtBank(world, notice);
}

export const sendNotice = (world, notice) =>
  begin(world, async () => {
    const { order, attempt, outcome, amount, transaction } = notice;
    const { api } = world;
    if (!world.told.includes(notice)) world.told.push(notice);
    remove(world.notices, notice);
    if (attempt) {
      const sender = { settings: api.settings, callSelf: async (path, init) => api.app.request(path, init) };
      return BANKS[attempt.gateway].tell(await confirmAtBank(world, notice), sender).notify();
    }
    const status = outcome === 'pay' ? 'SUCCESS' : 'FAIL';
    await api.webhook({ order_id: order.id, transaction_id: String(transaction), status, amount });
  });

export const runJobs = (world) => begin(world, () => world.api.work(...JOBS));

/** The calls that wait, in an order that does not depend on the server's random ids. */
export function waitingCalls(world) {
  for (const call of world.calls.filter((it) => !it.fields)) {
    const { vnp_Command, vnp_TxnRef, orderId, transId } = (call.fields = JSON.parse(call.body));
    call.attempt = world.attempts.find(
      ({ id, transaction = -1 }) => id === (vnp_TxnRef ?? orderId) || transaction === transId,
    );
    call.charge = world.charges.find(({ attempt }) => attempt && attempt === call.attempt);
    if (vnp_Command !== 'refund' && !call.path.endsWith('/refund')) continue;
    demand(world, !call.charge.mayBeReturned, 'a refund is sent again only once its gateway has denied it');
    call.charge.mayBeReturned = true;
  }
  const rank = ({ attempt }) => world.attempts.indexOf(attempt);
  return world.calls.toSorted((a, b) => rank(a) - rank(b));
}

/** The gateway acts on a call. Its answer is yet to come back. */
export async function serveCall(world, call) {
  const { attempt, charge, path, body } = call;
  if (call.answer) return false;
  const response = await world.bank.app.request(path, { method: 'POST', body });
  const text = await response.text();
  call.answer = { status: response.status, text: async () => text };
  if (charge) charge.sale = await findSale(await contextOf(world.bank.services), attempt.gateway, attempt.id);
}

export async function answerCall(world, call) {
  await serveCall(world, call);
  if (call.charge && call.answer.status === 200)
    call.charge.mayBeReturned = liveRefunds(call.charge.sale, world.now).length > 0;
  remove(world.calls, call);
  world.isUnread = true;
  call.resolve(call.answer);
}

export function loseCall(world, call) {
  remove(world.calls, call);
  world.isUnread = true;
  call.reject(new Error('The gateway did not answer in time'));
}

/** Lets the gateways answer all the calls of one task, or of every task, until it is done. */
export async function finish(world, task?) {
  for (;;) {
    await serverIdle(world);
    const call = waitingCalls(world).find((it) => (task ?? it.task) === it.task);
    if (!call || world.broken) return;
    await answerCall(world, call);
  }
}
