import type { StoredState } from '../../platform/database/schema/orders';
import { WITHDRAWN_PACKAGE } from './packages';
import type { ContractRow } from '../../platform/database/schema/subscriptions';

export interface SampleContract {
  status?: ContractRow['status'];
  /** Its package, which has not started where `daysLeft` is null. */
  holds?: { daysLeft: number | null; packageId?: number };
}

interface Persona {
  description: string;
  contracts: SampleContract[];
  /** Oldest first. */
  orders?: StoredState[];
}

const holding = (daysLeft: number | null, packageId?: number) => [{ holds: { daysLeft, packageId } }];
const terminated: SampleContract = { status: 'terminated', holds: { daysLeft: -20 } };

export const PERSONAS: Record<string, Persona> = {
  new: { description: 'No contract and no subscription', contracts: [] },
  active: { description: 'A contract with a running package', contracts: holding(75), orders: ['PAID'] },
  contract: { description: 'One contract without a package', contracts: [{}] },
  contracts: {
    description: 'Four contracts: two free, one with a package, one suspended',
    contracts: [{}, ...holding(75), {}, { status: 'suspended' }],
  },
  expiring: { description: 'A package that ends in 5 days', contracts: holding(5), orders: ['PAID'] },
  expired: { description: 'A package that ended 10 days ago, in its 60-day lock', contracts: holding(-10) },
  locked: { description: 'A package that ended 90 days ago, past its lock', contracts: holding(-90) },
  'not-activated': { description: 'A package that awaits activation', contracts: holding(null) },
  suspended: { description: 'A suspended contract', contracts: [{ status: 'suspended' }] },
  terminated: { description: 'A package on a terminated contract', contracts: [terminated] },
  'terminated-phone': {
    description: 'A free contract, and a phone whose earlier contract was terminated',
    contracts: [{}, terminated],
  },
  withdrawn: {
    description: 'An expiring package that is no longer sold',
    contracts: holding(5, WITHDRAWN_PACKAGE),
  },
  history: {
    description: 'A running package, with paid, failed and pending orders',
    contracts: holding(75),
    orders: ['PAID', 'FAILED', 'PAID', 'PROCESSING'],
  },
  refunds: {
    description: 'A running package, with orders that lapsed, were refunded and are in review',
    contracts: holding(75),
    orders: ['PAID', 'OPEN', 'REFUNDED', 'REVIEW'],
  },
  collaborator: { description: 'A collaborator', contracts: [{}] },
};
