import type { GatewayName } from '../../src/contract/gateways';
import type { Tables } from '../platform/database/tables';
import type { Job } from '../platform/feature';
import { connect } from './gateways/connect';
import type { Gateway } from './gateways/gateway';
import type { Context } from '../platform/services';

const AT_ONCE = 20;

/** Works through one gateway's rows that are due. `act` must claim its row, by moving its `due_at` on. */
export const gatewayJob = <Table extends 'attempts' | 'refunds'>(
  table: Table,
  name: GatewayName,
  act: (context: Context, row: Tables[Table], gateway: Gateway) => Promise<void>,
): Job => ({
  everyMs: 1000,
  async run(context) {
    const gateway = connect(name, context);
    if (!gateway) return false;
    const due: unknown[] = await context.db
      .selectFrom<'attempts' | 'refunds'>(table)
      .selectAll()
      .where('gateway', '=', name)
      .where('due_at', '<=', context.now)
      .orderBy('due_at')
      .limit(AT_ONCE)
      .execute();
    await Promise.all(due.map((row) => act(context, row as Tables[Table], gateway)));
    return due.length > 0;
  },
});
