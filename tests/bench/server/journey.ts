// One new customer makes every call of the contract's table once. `ask(name, data, headers)` makes and times a call.
import { randomUUID } from 'node:crypto';
import { SignJWT } from 'jose';
import { PHOTO_FOLDERS } from '../../../src/contract/collaborator';
import { defaultSettings } from '../../../src/contract/default-settings';
import { AGREED } from '../../../src/contract/incident';
import { appToken, SECRETS, webhookHeaders } from '../../deploy/support/operator';
import { onContract, standalone } from '../../server/orders';
import { jpegHeader } from '../../support/jpeg';
import { leaveUnsettled, payAtGateways } from './gateway-journey';
import { operatorCalls, operatorJourney } from './operator-journey';
import { staffJourney } from './staff-journey';

const segmentation = {
  type: 'click',
  target_type: 'apptoweb',
  target_id: 'web/home/',
  session_id: 's',
  external_id: 'home',
  id: '1',
};
export const EVENT = { key: 'action', customer_id: '', segmentation };
const ERROR = { error_code: 'TIMEOUT', timestamp: 1, detail: '' };
const INVOICE = {
  company: 'Công ty Mẫu',
  tax_code: '0100233488',
  address: 'Số 1 Phố Mẫu',
  email: 'a@example.com',
};

/** The first four digits tell a customer's phones apart. */
export const phonesOf = (number) =>
  ['0911', '0912', '0913', '0914', '0917', '0918'].map((start) => start + String(number).padStart(6, '0'));

const link = (kind, subject) =>
  new SignJWT({ use: `link:${kind}` })
    .setProtectedHeader({ alg: 'HS256' })
    .setSubject(subject)
    .setExpirationTime('1h')
    .sign(Buffer.from(SECRETS.TOKEN_SECRET));

async function signIn(ask, number) {
  const [phone] = phonesOf(number);
  const app = await appToken(number, { phone });
  const { token, refresh_token } = await ask('session.signIn', {}, { Token: app });
  await ask('session.refresh', {}, { Token: refresh_token });
  const bearer = { Authorization: `Bearer ${app}` };
  const call = async (name, data = {}, more = {}) =>
    (await ask(name, data, { Token: token, ...bearer, ...more })).detail;
  return {
    ...{ id: `C${number}`, number, phone, phones: phonesOf(number), bearer, call },
    order: (name, data) => call(name, data, { 'Idempotency-Key': randomUUID() }),
    pay({ order_id, total_payment }, amount = total_payment) {
      const notice = { order_id, transaction_id: `T${order_id}`, status: 'SUCCESS', amount };
      return ask('gateways.webhook', notice, webhookHeaders(JSON.stringify(notice))).then(() => ({
        payment_id: order_id,
        transaction_id: notice.transaction_id,
      }));
    },
  };
}

async function subscribe({ call, order, pay, number }, operator) {
  const [phone, second] = phonesOf(number);
  for (const name of ['session.getInfo', 'session.getPlainInfo', 'purchase.listPackages']) await call(name);
  await call('purchase.checkPhone', { phoneNb: phone });
  const first = await order('purchase.createStandaloneOrder', standalone(phone));
  await pay(first);
  await operator('activateSubscription', { phone });
  await call('purchase.getOrderStatus', { order_id_payment: first.order_id });
  const ObjId = (await call('purchase.getSubscription')).serviceInfo.objectId;
  await call('purchase.listContracts');
  await call('purchase.checkContract', { ObjId });
  await call('purchase.listContractPackages', { ObjId });
  await pay(await order('purchase.createContractOrder', onContract(ObjId, 3, phone)));
  await call('legacy-purchase.listContracts', { provider_id: defaultSettings.codes.provider });
  await call('legacy-purchase.getOffer', { contractId: ObjId });
  await pay(await order('legacy-purchase.createOrder', onContract(ObjId, 3, phone)));
  await call('purchase.listCodes');
  await call('purchase.checkCode', { promo_code: 'PACKAGE' });
  const { order_id } = await order('purchase.createStandaloneOrder', standalone(second));
  const turn = { order_id, key: 'k', turn: 't' };
  await call('gateways.handOver', { ...turn, own_keys: [], despite: [] });
  await call('gateways.callOff', turn);
  await call('purchase.getHistory');
}

async function addAddress({ call, phone }) {
  const [{ provinceId }] = (await call('purchase.listProvinces')).provinces;
  const [{ districtId }] = (await call('purchase.listDistricts', { provinceId })).districts;
  const [{ wardId }] = (await call('purchase.listWards', { provinceId, districtId })).wards;
  const [{ streetId }] = (await call('purchase.listStreets', { provinceId, districtId, wardId })).streets;
  const ids = { province_id: provinceId, district_id: districtId, ward_id: wardId, street_id: streetId };
  const address = (address_no) => ({ fullname: 'Khách Mẫu', phone, ...ids, address_no });
  const first = async (name, data) => (await call(name, data)).list_address[0].id;
  await call('shop.deleteAddress', { address_id: await first('shop.addAddress', address('1')) });
  const address_id = await first('shop.addAddress', address('2'));
  await call('shop.getAddressParts', { address_id });
  await call('shop.replaceAddress', { address_id, ...address('3') });
  return first('shop.listAddresses');
}

/** Gives the codes of a paid parcel and of one to be paid in cash, and two charges that await review. */
async function shop(me, referral_code, db) {
  const { call, order, pay } = me;
  const address_id = await addAddress(me);
  async function buy(name, id, { code = '', ...more } = {}) {
    const items = [{ product_id: id, quantity: 1 }];
    let quote = await call('shop.updateCart', { merchant_id: id, items });
    if (code)
      quote = await call('shop.applyPromotion', {
        order_id: quote.order_id,
        promotion_code: code,
        type_promotion: 'promotion',
      });
    return order(name, { ...quote, items, address_id, account: 'player', new_payment: true, ...more });
  }
  const codeOf = async ({ order_id }) =>
    (await call('shop.getOrderStatus', { order_id_payment: order_id })).orderCode;
  for (const filter of [{}, { provider_id: 'game' }, { keyword: 'hang' }])
    await call('shop.listProducts', filter);
  await call('shop.getProduct', { product_id: 'goods' });
  await call('shop.listPromotions');
  await call('shop.checkReferral', { referral_code });
  const goods = await buy('shop.orderGoods', 'goods', { code: 'POPULAR', referral_code, invoice: INVOICE });
  await pay(goods);
  const cash = await buy('shop.orderForCash', 'goods');
  const tv = await buy('shop.orderTv', 'tv');
  await pay(tv);
  const { gifts } = await call('shop.getOrder', { order_code: await codeOf(tv) });
  await call('shop.activateGift', { gift_code: gifts[0].gift_code });
  await call('shop.listGifts');
  const order_code = await codeOf(await buy('shop.orderGame', 'game'));
  await call('shop.payOrder', { order_code, new_payment: true });
  await call('shop.cancelOrder', { order_code });
  await call('shop.getHistory');
  const restock = (stock) => db.updateTable('products').set({ stock }).where('id', '=', 'game').execute();
  const late = await buy('shop.orderGame', 'game');
  await restock(0);
  const soldOut = await pay(late);
  await restock(1_000_000);
  const short = await pay(await buy('shop.orderTv', 'tv'), 1000);
  return { soldOut, short, parcel: await codeOf(goods), cashParcel: cash.order_id };
}

async function collaborate({ call }, ask) {
  for (const name of ['getWallet', 'listReferrals', 'listAffiliateOffers', 'listWalletOffers'])
    await call(`commission.${name}`);
  for (const name of ['takeAffiliateCode', 'clickOffer'])
    await call(`commission.${name}`, { id: 'affiliate' });
  await call('commission.takeWalletCode', { id: 'wallet' });
  await call('collaborator.getSummary');
  for (const width of [1, 2]) {
    const form = new FormData();
    form.append('folder', PHOTO_FOLDERS[0].id);
    form.append('number_of_file', '1');
    form.append('file_1', new Blob([jpegHeader(width, 1)]));
    form.append('thumbnail_1', new Blob([jpegHeader(1, 1)]));
    await call('collaborator.uploadPhotos', form);
  }
  for (const kind of ['Report', 'Photo']) {
    const [{ id }] = (await call(`collaborator.list${kind}s`)).items;
    const { token } = await call(`collaborator.get${kind}Token`, { id });
    await ask(`collaborator.download${kind}`, { token }, {}, id);
    if (kind === 'Photo') await call('collaborator.deletePhoto', { id });
  }
}

async function askForCare({ call, phone }) {
  const contact = { fullname: 'Khách Mẫu', phone };
  await call('feedback.register', { ...contact, email: 'a@example.com' });
  await call('feedback.getRegistration');
  const survey_id = defaultSettings.codes.survey;
  await call('purchase.getStatus', { survey_id });
  const choices = [1, 2].map((question_id) => ({ question_id, option_ids: [1] }));
  await call('feedback.sendAnswers', { survey_id, list_data: [...choices, { question_id: 3, text: 'Tốt' }] });
  const [{ id: service_id }] = await call('appointments.listServices');
  const { date, times } = (await call('appointments.listOpenDays', { service_id })).at(-1);
  await call('appointments.book', { service_id, date, time: times[0], ...contact, address: 'Số 1 Phố Mẫu' });
  await call('appointments.cancel', { id: (await call('appointments.listAppointments')).items[0].id });
  await call('care.getArticle', { id: (await call('care.listArticles')).items[0].id });
  const [{ id }] = (await call('care.listNotifications')).items;
  await call('care.markRead', { first_id: id, last_id: id });
}

async function withOtherTokens({ bearer, number }, ask, parcel) {
  await ask('slip.getSlip', {}, { Authorization: `Bearer ${await link('slip', parcel)}` });
  const incident_id = `I${number}`;
  const incident = { Token: await link('incident', incident_id) };
  await ask('incident.getIncident', { incident_id }, incident);
  await ask('incident.decideIncident', { incident_id, state_code: AGREED }, incident);
  await ask('mini-app.setPermission', { status: 'accepted' }, bearer);
  for (const name of ['getPermission', 'getAccessToken']) await ask(`mini-app.${name}`, {}, bearer);
  await ask('mini-app.jwks');
  const page = { visit: 'v', build: 'b', engine: 'Chromium 56', app_version: '9.1.0', start_ms: 900 };
  const tracking = { Token: await appToken(number, { use: 'tracking' }) };
  await ask('telemetry.sendEvents', [{ ...EVENT, page }], tracking);
  await ask('telemetry.sendErrors', [{ token: '', errors: [ERROR], page }], tracking);
}

/** Takes the numbers `number` and `number + 1`: the second is the collaborator who referred the first. */
export async function journey(ask, db, number) {
  const [me, referrer] = [await signIn(ask, number), await signIn(ask, number + 1)];
  const operator = await operatorCalls(ask, db);
  await subscribe(me, operator);
  await operatorJourney(operator, me);
  const paid = await payAtGateways(me, ask, db);
  const { referral_code } = await referrer.call('commission.getOwnCode');
  const { soldOut, short, ...orders } = await shop(me, referral_code, db);
  await collaborate(referrer, ask);
  await askForCare(referrer);
  await withOtherTokens(me, ask, orders.parcel);
  const charges = { deliverCharge: soldOut, refundCharge: paid, recordRefund: short };
  const unsettled = await leaveUnsettled(me, ask, db);
  await staffJourney(ask, db, { me, referrer, charges, unsettled, ...orders });
  await referrer.order(
    'purchase.createStandaloneOrder',
    standalone(phonesOf(number).at(-1), { trial: true }),
  );
}
