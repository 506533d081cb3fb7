// What the walk sells, and the promises about money. A delivery is known by its event, and by the goods themselves.
import { unsettled } from '../../server/orders/unsettled';
import { stateOfRefund } from '../../server/sandbox/stand-ins/bank';
import { sql } from 'kysely';
import { addMonths, formatDateTime } from '../../src/contract/rules/dates';
import { shopOn } from '../server/shop-steps';
import { post } from './backend';
import { DAY, demand, START } from './world';

const STOCK = 1000;
const DELIVERIES = /^(subscription\.(activated|renewed|changed)|order\.confirmed)$/;

/** Gives the walk customers and goods that no other walk shares, and answers the two devices' customers. */
export async function openBooks(world) {
  const { api, isShop, setup } = world;
  const persona = isShop ? 'shopper' : setup.goods === 'new account' ? 'new' : 'expiring';
  const appVersion = setup.host === 'host with ids' ? '9.1.0' : '7.2.0';
  const signUp = async () => ({
    appVersion,
    ...(await post(api, '/sandbox/token', { persona, fresh: true, appVersion })),
  });
  const first = await signUp();
  // A new account's phone may be anybody's to buy for.
  const customers = [first, persona === 'new' && setup.host !== 'older host' ? await signUp() : first];
  Object.assign(world, { phone: first.phone, customerIds: customers.map((it) => it.customerId) });
  for (const table of ['attempts', 'refunds'])
    await api.db.updateTable(table).set({ due_at: null }).where('due_at', 'is not', null).execute();
  await setPrice(world, 150_000);
  if (isShop) world.product = await shopOn(api).addProduct({ stock: STOCK, price: world.price });
  else world.held = await subscriptionIn(api.db, world);
  return customers;
}

/** Every plan and the walk's product cost the same. */
export async function setPrice(world, price) {
  const { db } = world.api;
  world.price = price;
  await db.updateTable('plans').set({ price }).execute();
  if (world.product)
    await db.updateTable('products').set({ price }).where('id', '=', world.product).execute();
}

const subscriptionIn = (db, { phone }) =>
  db
    .selectFrom('subscriptions')
    .select(['package_id', 'expires_at'])
    .where((where) => where.and({ phone, state: 'active' }))
    .executeTakeFirst();

const isOverdue = (world, { attempt, heldSince }) => attempt && world.now - heldSince >= 2 * DAY;

/** On PostgreSQL a job may be at work meanwhile, so all is read from one snapshot. */
async function readRows(db, world) {
  if (world.isConcurrent) await sql`set transaction isolation level repeatable read`.execute(db);
  const ours = (table) => db.selectFrom(table).where('customer_id', 'in', world.customerIds);
  const orders = ours('orders').where('created_at', '>=', START);
  const ofOrders = (table) => db.selectFrom(table).selectAll().where('order_id', 'in', orders.select('id'));
  const events = ours('outbox').where('channel', '=', 'event').where('id', '>', world.lastEvent);
  const transactions = world.charges.map(({ transaction }) => String(transaction));
  const charges = db.selectFrom('charges').selectAll().where('transaction_id', 'in', transactions);
  const stock = db
    .selectFrom('products')
    .select('stock')
    .where('id', '=', world.product ?? '');
  return {
    orders: await orders.selectAll().orderBy('serial').execute(),
    events: await events.select(['id', 'type', 'body']).orderBy('id').execute(),
    charges: world.charges.length ? await charges.execute() : [],
    attempts: world.attempts.length ? await ofOrders('attempts').execute() : [],
    queued: world.charges.some((charge) => isOverdue(world, charge))
      ? await unsettled({ db, now: world.now }).select('reference').execute()
      : [],
    goods: await (world.isShop ? stock.executeTakeFirst() : subscriptionIn(db, world)),
  };
}

function noteDelivery(world, order, { package_id, months, expires_at }) {
  const { held, now, lastDelivery: last } = world;
  demand(world, ++order.deliveries === 1, 'an order is delivered once');
  world.lastDelivery = { tick: world.tick, order };
  if (!order.byStaff) {
    const isSuperseded = last?.tick > order.tick && last.order.subject === order.subject;
    demand(world, !isSuperseded, 'of two orders that were open together, one is delivered');
    demand(world, !order.isCancelled || order.method === 'cash', 'a cancelled order is not delivered');
  }
  if (world.isShop) return;
  const isRunning = held?.expires_at > now;
  const isRenewal = isRunning && held.package_id === package_id;
  const expiry = addMonths(isRenewal ? held.expires_at : now, months);
  demand(world, Date.parse(expires_at) === expiry, 'a delivery adds the months that were bought');
  if (!isRunning || isRenewal || world.isPlain) return;
  // Staff who take an order back move the expiry, which no earlier warning can have named.
  const isFair = order.warnings.includes(formatDateTime(held.expires_at)) || world.orders.some(isTakenBack);
  demand(world, isFair, 'paid time is lost only after a warning that names it');
}

const isTakenBack = ({ reason }) => reason === 'taken_back';
export const isDelivered = (order) => order.deliveries > 0 && !isTakenBack(order);

const refundsIn =
  (state) =>
  (world, { sale }) =>
    (sale?.refunds ?? []).filter((refund) => stateOfRefund(refund, world.now) === state).length;
export const refundsUnderWay = refundsIn('under way');
/** How often: through its gateway, or by staff. */
export const hasGoneBack = (world, charge) => refundsIn('done')(world, charge) + charge.returns;

/** The gateway has said for good that it took nothing, so only its notice or its statement can tell of this money. */
export const isDenied = ({ row, attempt }) => !row && attempt?.row.due_at === null;

function checkCharge(world, charge, queued) {
  const { row, order, attempt } = charge;
  const returns = hasGoneBack(world, charge) + refundsUnderWay(world, charge);
  const isSeen =
    /^(PAID|REVIEW|REFUNDED)$/.test(row?.state) || queued.some((it) => it.reference === attempt?.id);
  demand(
    world,
    isSeen || !isOverdue(world, charge) || isDenied(charge),
    'every đồng that a gateway holds is delivered, returned or in a staff queue within two days',
  );
  const paysForGoods = row?.state === 'PAID';
  demand(world, Number(paysForGoods) + returns <= 1, 'a charge is delivered or returned, once');
  demand(world, !paysForGoods || isDelivered(order), 'a charge that was not delivered is held for return');
  demand(world, !paysForGoods || charge.amount === order.total, 'a wrong amount buys nothing');
  demand(
    world,
    row?.state !== 'REFUNDED' || hasGoneBack(world, charge),
    'a charge is called refunded only once it is',
  );
  demand(world, row?.state !== 'REVIEW' || !returns, 'staff are not handed money that has gone back');
}

/** Reads what the server has stored, if it has done anything since, and checks the promises about money. */
export async function readBooks(world) {
  if (!world.isUnread) return;
  world.isUnread = world.isConcurrent && (world.tasks.length > 0 || world.hasCrashed);
  const reading = world.api.db.transaction();
  const { orders, events, charges, attempts, queued, goods } = await reading.execute((db) =>
    readRows(db, world),
  );
  for (const row of orders) {
    const known = world.orders.find(({ id }) => id === row.id);
    if (known) Object.assign(known, row);
    else world.orders.push({ ...row, tick: world.tick, deliveries: 0, declinedOn: [], warnings: [] });
  }
  for (const attempt of world.attempts) attempt.row = attempts.find(({ id }) => id === attempt.id);
  for (const { id, type, body } of events) {
    const { data } = JSON.parse(body);
    const order = world.orders.find(({ code }) => code === data.order_code);
    world.lastEvent = id;
    if (DELIVERIES.test(type)) noteDelivery(world, order, data);
    if (type.startsWith('subscription.'))
      world.held = { package_id: data.package_id, expires_at: Date.parse(data.expires_at) };
  }
  for (const charge of world.charges) {
    charge.row = charges.find((row) => row.transaction_id === String(charge.transaction));
    // A gateway that takes a wrong amount, or money that it has denied, misleads the server and through it the page.
    charge.excused ||= charge.quirk === 'wrong amount' || charge.attempt?.row.state === 'abandoned';
    checkCharge(world, charge, queued);
  }
  const delivered = world.orders.filter(isDelivered);
  for (const { id, method } of delivered) {
    const paid = charges.filter((row) => row.order_id === id && row.state === 'PAID');
    demand(world, method === 'cash' || paid.length === 1, 'one charge pays for each delivered order');
  }
  const timeLeft = (held) => (held?.expires_at > world.now ? `${held.package_id} ${held.expires_at}` : '');
  const isRight = world.isShop
    ? goods.stock === STOCK - delivered.length
    : timeLeft(goods) === timeLeft(world.held);
  demand(world, isRight, 'the goods are what the events say');
  const fault = world.api.logs.splice(0).find(({ event }) => /failed/.test(event));
  demand(world, !fault, `the server meets no fault: ${JSON.stringify(fault)}`);
}

/** Money rests with staff only where the server cannot return it. */
export const isSettled = ({ row, attempt, quirk }) =>
  /^(PAID|REFUNDED)$/.test(row?.state) ||
  (row?.state === 'REVIEW' && (!attempt || !row.attempt_id || /fails|rejected/.test(quirk))) ||
  (row?.state === 'REFUNDING' && quirk === 'refund is stuck');
