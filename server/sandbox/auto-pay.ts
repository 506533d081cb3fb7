import { autoPay } from '../../src/contract/sandbox';
import { change } from '../platform/http/read';
import { inTransaction } from '../platform/services';
import { setAutoPay } from '../sellers/subscription/mandate';
import { hasAutoPay } from '../sellers/subscription/standing';
import { currentSubscriptions } from '../sellers/subscription/subscriptions';

/** Plays the operator's side of auto-pay: its list of mandates, and what it has been asked to collect. */
export const playAutoPay = change(autoPay, async ({ customerId, phone, on }, call) => {
  const paidFor = currentSubscriptions(call.db)
    .leftJoin('collections', 'collections.subscription_id', 'subscriptions.id')
    .leftJoin('orders', (join) =>
      join.onRef('orders.id', '=', 'collections.order_id').on('orders.state', '=', 'PROCESSING'),
    )
    .select(['orders.id as order_id', 'orders.total'])
    .where('contracts.customer_id', '=', customerId);
  const chosen = (await paidFor.execute()).find((account) => account.phone === phone);
  if (chosen && on !== undefined)
    await inTransaction(call, (inside) =>
      setAutoPay(inside, { id: chosen.id, account: null, reason: '' }, on),
    );
  const accounts = (await paidFor.execute()).filter(({ status }) => status !== 'terminated');
  return {
    entries: accounts.map((account) => ({
      phone: account.phone,
      packageName: account.package_name,
      on: hasAutoPay(account),
      due: account.order_id ? { orderId: account.order_id, amount: account.total ?? 0 } : null,
    })),
  };
});
