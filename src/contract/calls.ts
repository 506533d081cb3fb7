// The whole table of calls, for the server, the API's description and the checker. A page imports single entries.
import * as appointments from './appointments';
import { hasArea, type Area } from './areas';
import type { ApiCall } from './call';
import * as care from './care';
import * as collaborator from './collaborator';
import * as commission from './commission';
import * as gateways from './gateways';
import * as handOver from './hand-over';
import * as incident from './incident';
import * as legacyPurchase from './legacy-purchase';
import * as locations from './locations';
import * as miniApp from './mini-app';
import * as offers from './offers';
import * as operator from './operator';
import * as operatorCustomers from './operator-customers';
import * as purchase from './purchase';
import * as sandbox from './sandbox';
import * as service from './service';
import * as session from './session';
import type { Settings } from './settings';
import * as shop from './shop';
import * as shopOrders from './shop-orders';
import * as slip from './slip';
import * as staff from './staff';
import * as staffBooks from './staff-books';
import * as staffCatalogue from './staff-catalogue';
import * as staffField from './staff-field';
import * as staffHealth from './staff-health';
import * as staffImports from './staff-imports';
import * as staffOrders from './staff-orders';
import * as staffPersonalData from './staff-personal-data';
import * as staffQueues from './staff-queues';
import * as staffUnsettled from './staff-unsettled';
import * as staffSubscriptions from './staff-subscriptions';
import * as standIns from './stand-ins';
import * as subscriptionOrders from './subscription-orders';
import * as survey from './survey';
import * as telemetry from './telemetry';
import * as testUploads from './test-uploads';

const AREAS: Record<string, object[]> = {
  session: [session],
  purchase: [purchase, service, subscriptionOrders, offers, locations],
  'legacy-purchase': [legacyPurchase],
  feedback: [survey],
  shop: [shop, shopOrders],
  commission: [commission],
  collaborator: [collaborator],
  appointments: [appointments],
  care: [care],
  slip: [slip],
  incident: [incident],
  'mini-app': [miniApp],
  telemetry: [telemetry],
  gateways: [gateways, handOver],
  staff: [
    staff,
    staffOrders,
    staffQueues,
    staffSubscriptions,
    staffUnsettled,
    staffBooks,
    staffCatalogue,
    staffImports,
    staffHealth,
    staffField,
    staffPersonalData,
  ],
  operator: [operator, operatorCustomers],
  developer: [testUploads],
  sandbox: [sandbox, standIns],
};

export interface ListedCall {
  area: string;
  /** The area and the entry's exported name, such as `purchase.getHistory`. Settings and routes.json use it. */
  name: string;
  call: ApiCall;
}

const isCall = (value: unknown): value is ApiCall =>
  typeof value === 'object' && value !== null && 'caller' in value && 'purpose' in value;

export const calls: ListedCall[] = [];
for (const [area, files] of Object.entries(AREAS)) {
  for (const file of files) {
    for (const [name, call] of Object.entries(file)) {
      if (isCall(call)) calls.push({ area, name: `${area}.${name}`, call });
    }
  }
}

/**
 * The calls that exist only while one of these areas is on. No other is ever left out: without them staff could not
 * see to a payment, a parcel, a payout, a visit or a subscription that a customer already has.
 */
const ONLY_WITH: [anyOf: Area[], files: object[]][] = [
  [['purchase'], [purchase, service, subscriptionOrders, offers, [staffCatalogue.getSalesFunnel]]],
  [['purchase'], [[staffCatalogue.listPriceLists, staffCatalogue.savePlan, staffCatalogue.dropPriceList]]],
  [['purchase'], [[operator.addSubscription, operator.setAutoPay, sandbox.autoPay]]],
  [
    ['purchase', 'shop'],
    [locations, [staffCatalogue.listAllCodes, staffCatalogue.saveCode]],
  ],
  [['legacy-purchase'], [legacyPurchase]],
  [['feedback'], [survey, [staffBooks.getSurveyResults]]],
  [['shop'], [shop, shopOrders]],
  [['commission'], [commission, [shop.checkReferral]]],
  [['collaborator'], [collaborator]],
  [['appointments'], [appointments]],
  [['care'], [care]],
  [['slip'], [slip]],
  [['incident'], [incident, [staffBooks.listIncidents]]],
  [['slip', 'incident'], [[staffBooks.makeLink, sandbox.makeLink]]],
  [['mini-app'], [miniApp]],
];

/** Whether the operator's choice of areas keeps this call. */
export const isKept = (call: object, settings: Pick<Settings, 'areas'>) =>
  ONLY_WITH.every(
    ([anyOf, files]) =>
      hasArea(settings, ...anyOf) || !files.some((file) => Object.values(file).includes(call)),
  );

export const callsOf = (settings: Pick<Settings, 'areas'>) =>
  calls.filter(({ call }) => isKept(call, settings));

export const findCall = (name: string) => calls.find((listed) => listed.name === name)?.call;
