import type { Feature } from '../platform/feature';
import { auditTrail } from './audit-trail';
import { chargeHandlers } from './charges';
import { codeHandlers } from './codes';
import { customerPage } from './customers';
import { exportBooks } from './export';
import { incidents, surveyResults } from './feedback';
import { health } from './health';
import { upload } from './imports';
import { invoiceHandlers } from './invoices';
import { newLink } from './links';
import { orderList } from './order-lists';
import { orderPage } from './order-page';
import { parcelHandlers } from './parcels';
import { payout, wallets } from './payouts';
import { personalDataHandlers } from './personal-data/handlers';
import { priceHandlers } from './prices';
import { queueHandlers } from './queues';
import { salesFunnel } from './sales-funnel';
import { searchAll } from './search';
import { sessionHandlers } from './sessions';
import { subscriptionHandlers } from './subscriptions';
import { takingsHandlers } from './takings';
import { unsettledHandlers } from './unsettled';

export const feature: Feature = {
  handlers: [
    ...sessionHandlers,
    ...[searchAll, customerPage, orderList, orderPage],
    ...chargeHandlers,
    ...parcelHandlers,
    ...invoiceHandlers,
    ...queueHandlers,
    ...priceHandlers,
    ...codeHandlers,
    salesFunnel,
    ...subscriptionHandlers,
    ...unsettledHandlers,
    ...takingsHandlers,
    ...personalDataHandlers,
    ...[exportBooks, upload, health],
    ...[wallets, payout, newLink, incidents, surveyResults, auditTrail],
  ],
};
