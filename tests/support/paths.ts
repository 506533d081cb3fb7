// Paths by the names under which the tests know them. tests/contract/paths.test.ts holds them to their spelling.
import { callPath } from '../../src/contract/call';
import { findCall } from '../../src/contract/calls';

const pathOf = (name) => (settings) => callPath(findCall(name), settings);
const pathsOf = (area, names) => (settings) =>
  Object.fromEntries(Object.entries(names).map(([key, name]) => [key, pathOf(`${area}.${name}`)(settings)]));

export const authPath = pathOf('session.signIn');
export const refreshPath = pathOf('session.refresh');
export const customerPath = pathOf('session.getInfo');
export const customerInfoPath = pathOf('session.getPlainInfo');
export const servicePath = pathOf('purchase.getSubscription');
export const statusPath = pathOf('purchase.getStatus');
export const registerPath = pathOf('feedback.register');
export const siblingEventsPath = pathOf('feedback.getRegistration');
export const answersPath = pathOf('feedback.sendAnswers');
export const slipPath = pathOf('slip.getSlip');
export const incidentPath = pathOf('incident.getIncident');
export const appointmentsPath = pathOf('appointments.book');
export const blogPath = pathOf('care.getArticle');
export const notificationsPath = pathOf('care.markRead');
export const olderOrderPath = pathOf('legacy-purchase.getOffer');
export const productsPath = pathOf('legacy-purchase.listContracts');
export const uploadPath = pathOf('developer.storeImage');
export const ocrPath = pathOf('developer.readImageText');
export const webhookPath = pathOf('gateways.webhook');

export const miniAppPath = (settings, name) =>
  pathOf(`mini-app.${name.replace(/-(.)/g, (_, letter) => letter.toUpperCase())}`)(settings);

export const shopPaths = pathsOf('shop', {
  addresses: 'listAddresses',
  products: 'listProducts',
  product: 'getProduct',
  cart: 'updateCart',
  order: 'orderGoods',
  tv: 'orderTv',
  game: 'orderGame',
  history: 'getHistory',
  cod: 'orderForCash',
  promotions: 'listPromotions',
  promotion: 'applyPromotion',
  referral: 'checkReferral',
  gifts: 'listGifts',
  gift: 'activateGift',
});

export const collaboratorPaths = (settings) => ({
  ...pathsOf('collaborator', { events: 'getSummary', upload: 'uploadPhotos' })(settings),
  reports: pathOf('collaborator.downloadReport')(settings).replace(':name', ''),
  photos: pathOf('collaborator.downloadPhoto')(settings).replace(':name', ''),
});

export const commissionPaths = (settings) => ({
  ...pathsOf('commission', { wallet: 'getWallet', referral: 'getOwnCode', click: 'clickOffer' })(settings),
  offers: {
    affiliate: pathsOf('commission', { list: 'listAffiliateOffers', code: 'takeAffiliateCode' })(settings),
    wallet: pathsOf('commission', { list: 'listWalletOffers', code: 'takeWalletCode' })(settings),
  },
});

/** An entry for a call that the table does not have. */
export const anyCall = (path, event?) => ({ path, event, answer: { create: (detail) => detail } });
