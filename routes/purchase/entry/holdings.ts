// The customer's subscriptions, for the screens that only adapt to them and must work without.
import { call } from 'telco-webview/kit';
import { appHas } from '../../../src/config/app-abilities';
import { TIMINGS, wait } from '../../../src/config/timings';
import { getSubscription, type ServiceInfo } from '../../../src/contract/purchase';
import { normalisePhone } from '../../../src/contract/rules/phone';
import { appVersion } from '../../../src/session/store';

export type Holding = ServiceInfo & { phone: string; email?: string };

export const STATUS = { waiting: 1, active: 2, expiring: 3, expired: 4 };

async function fetchHoldings(): Promise<Holding[]> {
  if (!appHas('subscriptionDetail', appVersion.peek())) return [];
  const { registerInfo, serviceInfo, subscriptions } = await call(getSubscription, {});
  const main = serviceInfo ? [{ ...serviceInfo, phone: '', ...registerInfo }] : [];
  const others = (subscriptions ?? []).filter(({ objectId }) => objectId !== serviceInfo?.objectId);
  return [...main, ...others]
    .filter(({ isValid }) => isValid)
    .map((holding) => ({ ...holding, phone: normalisePhone(holding.phone) }));
}

/** The last answer that no form has used yet. */
let unused: Promise<Holding[]> | undefined;

/** The main one first. A refusal and a fault both give none, so an empty list must never be told to the customer. */
export const loadHoldings = () => (unused = fetchHoldings().catch(() => []));

/** What home has found or is finding, for the next form. */
export const holdingsForForm = () => unused ?? loadHoldings();

/** The phones that cannot take a new package. What home has found serves once, since a purchase changes it. */
export async function phonesInUse(): Promise<string[]> {
  const answer = holdingsForForm();
  unused = undefined;
  const holdings = await Promise.race([answer, wait(TIMINGS.holdings)]);
  return (holdings ?? []).filter(({ status }) => status < STATUS.expired).map(({ phone }) => phone);
}
