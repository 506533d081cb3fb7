// Every call is made by a stranger with an owner's ids, and then by the owner, to show that the ids were good.
import { beforeAll, expect, test } from 'vitest';
import { features } from '../../server/app';
import { listRoutes } from '../../server/routes';
import { defaultSettings } from '../../src/contract/default-settings';
import { useApi } from './harness';
import { firstContract, onContract, place } from './orders';
import { dump, everyCall } from './walk';

const api = useApi();
const calls = everyCall(listRoutes(defaultSettings, features));
const signedIn = calls.filter(({ route, shape }) => route.guard.name === 'web token' && shape);

function ask(customer, label, data = {}) {
  const { route, name } = calls.find((call) => call.label === label);
  return name ? customer.event(route.path, name, data) : customer.post(route.path, data);
}
const detailOf = async (...args) => (await ask(...args)).detail;

async function cartOrder(owner, merchant_id = 'quan-mau', product_id = 'pho-bo') {
  const items = [{ product_id, quantity: 1 }];
  const { order_id, total } = await detailOf(owner, 'events-cart update', { merchant_id, items });
  return { order_id, total, items, address_id: await address(owner), account: 'nguoichoi' };
}
async function digitalOrder(owner, kind) {
  const products = api.db.selectFrom('products').innerJoin('merchants', 'merchants.id', 'merchant_id');
  const product = await products
    .select(['products.id', 'merchant_id'])
    .where('kind', '=', kind)
    .executeTakeFirst();
  return cartOrder(owner, product.merchant_id, product.id);
}
const PLACE = { province_id: 1, district_id: 0, ward_id: 4, street_id: 1, address_no: 'Số 1' };
async function address(owner) {
  const book = await detailOf(owner, 'events-address create', {
    ...PLACE,
    fullname: owner.fullname,
    phone: owner.phone,
  });
  return book.list_address[0].id;
}
async function appointment({ fullname, phone, ...owner }) {
  const [{ date, times }] = (
    await detailOf(owner, 'events get_slots', { service_id: 'internet' })
  ).toReversed();
  const booking = {
    service_id: 'internet',
    date,
    time: times[0],
    fullname,
    phone,
    address: 'Số 1',
    note: '',
  };
  return detailOf(owner, 'events book', booking);
}
async function photo({ customerId }) {
  const row = { folder: 'a', email: '', digest: 'a', bytes: 1, created_at: 0, jpeg: Buffer.from([1]) };
  const insert = api.db.insertInto('collaborator_photos').values({ ...row, customer_id: customerId });
  return { id: String((await insert.returning('id').executeTakeFirst()).id) };
}
const contract = async (owner) => ({ ObjId: await firstContract(owner) });
const contractOrder = async (owner) => onContract(await firstContract(owner), 1, owner.phone);
const payment = async (answer) => ({ order_id_payment: (await answer).trans_id });
async function subscription(owner) {
  const order = await contractOrder(owner);
  await api.pay(await place(owner, order));
  return { objId: order.objId };
}
async function unpaidOrder(owner) {
  const paying = await payment(detailOf(owner, 'events-order create', await cartOrder(owner)));
  return { order_code: (await detailOf(owner, 'events-order get_order_code', paying)).orderCode };
}

const turnAtHost = async (owner) => ({
  order_id: await place(owner, await contractOrder(owner)),
  ...{ key: 'key', turn: 'turn', own_keys: [], despite: [] },
});

/** By call: makes something of the owner's, and gives the data that names it. */
const OWNED = {
  'events-safe detail': subscription,
  'events-safe check_contract': contract,
  'events-safe get_list_services': contract,
  'events-safe create_order': contractOrder,
  'events-safe get_order_code': async (owner) =>
    payment(detailOf(owner, 'events-safe create_order', await contractOrder(owner))),
  'hand-over': turnAtHost,
  'call-off': turnAtHost,
  'events-order-safe get_offer': async (owner) => ({ contractId: await firstContract(owner) }),
  'events-order-safe create': contractOrder,
  'events-address delete': async (owner) => ({ address_id: await address(owner) }),
  'events-address get_parts': async (owner) => ({ address_id: await address(owner) }),
  'events-address update': async (owner) => ({
    ...PLACE,
    fullname: 'Khách Sửa',
    phone: '0912345678',
    address_id: await address(owner),
  }),
  'apply-promotion-value': async (owner) => ({
    ...(await cartOrder(owner)),
    promotion_code: '',
    type_promotion: 'voucher',
  }),
  'events-order create': cartOrder,
  'events-order-tv create': (owner) => digitalOrder(owner, 'tv'),
  'events-order-game create': (owner) => digitalOrder(owner, 'game'),
  cod: cartOrder,
  'events-order get': async (owner) => ({
    order_code: (await detailOf(owner, 'cod', await cartOrder(owner))).order_id,
  }),
  'events-order get_order_code': async (owner) =>
    payment(detailOf(owner, 'events-order create', await cartOrder(owner))),
  'events-order pay': unpaidOrder,
  'events-order cancel': unpaidOrder,
  'events cancel': appointment,
  'events mark_read': async (owner) => (await appointment(owner), { first_id: 0, last_id: 1_000_000 }),
  'events get_photo_token': photo,
  'events delete_photo': photo,
};
/** These answer a stranger with success, having done nothing to the owner. */
const HARMLESS = [
  'events-address delete',
  'events-address update',
  'events mark_read',
  'events delete_photo',
];
/** Their `id` names what all customers share, or, for a report, a month of the caller's own. */
const SHARED_ID = ['events get', 'events get_report_token', /^click-item-/, /^get-promotion-code-/];
const TESTED_BELOW = ['events-cart update'];

let stranger;
beforeAll(async () => void (stranger = await api.signIn('collaborator')));

const rowsOf = async ({ customerId }) =>
  Object.values(await dump(api.db))
    .flat()
    .filter((row) => row.includes(customerId));
const expectNothingOf = (owner, answer) =>
  expect(JSON.stringify(answer)).not.toMatch(new RegExp(`${owner.customerId}|${owner.phone}`));

test("every call that takes an id of a customer's own has a case here", () => {
  const takesId = ({ shape }) =>
    Object.keys(shape.schema ?? {}).some((key) =>
      /^(id|objid|contractid|order_(id|code).*|address_id|first_id)$/i.test(key),
    );
  const known = [...Object.keys(OWNED), ...SHARED_ID, ...TESTED_BELOW];
  const isKnown = ({ label }) =>
    known.some((name) => (typeof name === 'string' ? name === label : name.test(label)));
  expect(signedIn.filter((call) => takesId(call) && !isKnown(call)).map(({ label }) => label)).toEqual([]);
});

test.each(Object.keys(OWNED))("%s with another customer's ids shows and changes nothing", async (label) => {
  const owner = await api.signIn('collaborator');
  const data = await OWNED[label](owner);
  const before = await rowsOf(owner);
  const answer = await ask(stranger, label, data);
  expect(answer).toMatchObject({ http: 200, status: HARMLESS.includes(label) ? 1 : 0 });
  expectNothingOf(owner, answer);
  expect(await rowsOf(owner)).toEqual(before);
  expect(await ask(owner, label, data)).toMatchObject({ status: 1 });
});

test("another customer's cart or address cannot be brought into one's own order", async () => {
  const theirs = await cartOrder(await api.signIn());
  const quote = await detailOf(stranger, 'events-cart update', { ...theirs, merchant_id: 'quan-mau' });
  expect(quote.order_id).not.toBe(theirs.order_id);
  expect((await ask(stranger, 'cod', { ...theirs, order_id: quote.order_id })).status).toBe(0);
  expect((await ask(stranger, 'cod', await cartOrder(stranger))).status).toBe(1);
});

test('no call believes a customer id or phone in its body', async () => {
  const owner = await api.signIn('history');
  await ask(owner, 'cod', await cartOrder(owner));
  await appointment(owner);
  const { customerId, phone } = owner;
  const claim = {
    customerId,
    customer_id: customerId,
    phone,
    sessionPhone: phone,
    survey_id: api.settings.codes.survey,
  };
  for (const { route, name } of signedIn) {
    const answer = await (name ? stranger.event(route.path, name, claim) : stranger.post(route.path, claim));
    expect(answer.http, route.path).toBeLessThan(500);
    expectNothingOf(owner, answer);
  }
});

test("one incident's link does not open another", async () => {
  const link = async () =>
    new URL((await api.post('/sandbox/link', { kind: 'incident' })).url, 'http://localhost');
  const [own, other] = [await link(), await link()];
  const idOf = (url) => url.pathname.split('/').pop();
  for (const { route, name } of calls.filter(({ name }) => name.endsWith('_ticket'))) {
    const send = (incident_id) =>
      api.post(
        route.path,
        { type_request: name, data: { incident_id, state_code: 'CONFIRM_INCIDENT' } },
        { Token: own.searchParams.get('token') },
      );
    expect([(await send(idOf(other))).status, (await send(idOf(own))).status]).toEqual([0, 1]);
  }
});
