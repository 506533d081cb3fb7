import type { Feature } from '../platform/feature';
import { auditTrail } from './audit';
import { chargeHandlers } from './charges';
import { customerPage } from './customers';
import { incidents, surveyResults } from './feedback';
import { newLink } from './links';
import { orderList } from './order-lists';
import { orderPage } from './order-page';
import { fulfil } from './parcels';
import { payout, wallets } from './payouts';
import { queueHandlers } from './queues';
import { searchAll } from './search';
import { sessionHandlers } from './sessions';
import { takingsHandlers } from './takings';
import { unsettledHandlers } from './unsettled';

export const feature: Feature = {
  handlers: [
    ...sessionHandlers,
    ...[searchAll, customerPage, orderList, orderPage, fulfil],
    ...chargeHandlers,
    ...queueHandlers,
    ...unsettledHandlers,
    ...takingsHandlers,
    ...[wallets, payout, newLink, incidents, surveyResults, auditTrail],
  ],
};
