import { sql } from 'kysely';
import type { GatewayName } from '../../src/contract/gateways';
import type { DueRow } from '../platform/jobs/claims';
import { dueWork, type DueWork } from '../platform/jobs/due-work';
import { CALL_LIMIT_MS } from './gateways/gateway';

const AT_ONCE = 20;
/**
 * Longer than a call to a gateway. Even if an instance cannot renew its claim, no other takes the row during its call.
 */
export const CLAIM_MS = CALL_LIMIT_MS + 5000;

/** Works through one gateway's rows of a table. They wait while that gateway is not set up. */
export const gatewayJob = <Row extends DueRow>(
  name: GatewayName,
  work: Pick<DueWork<Row>, 'table' | 'whenClaimed' | 'act'>,
) =>
  dueWork({
    ...work,
    filter: sql`gateway = ${name}`,
    everyMs: 1000,
    clock: ({ now }) => now,
    width: ({ config }) => (config.gateways[name] ? AT_ONCE : 0),
    claimMs: CLAIM_MS,
  });
