import type { Slip } from '../../../src/contract/slip';
import { issueLink } from '../../platform/auth/links';
import { SOLD, UNPAID } from '../../orders/order-rules';
import { findOrderByCode } from '../../orders/orders';
import { DAY } from '../../platform/clock';
import type { LinkKind } from '../../platform/feature';
import type { Context, Store } from '../../platform/services';

export const SLIP_LINK = 'slip';

/** Stores an order's slip, in place of any earlier one. */
export async function storeSlip({ db, now }: Store, slip: Slip) {
  const row = { body: JSON.stringify(slip), updated_at: now };
  await db
    .insertInto('slips')
    .values({ order_id: slip.order_id, ...row })
    .onConflict((conflict) => conflict.column('order_id').doUpdateSet(row))
    .execute();
}

export async function findSlip({ db }: Store, orderId: string): Promise<Slip | undefined> {
  const row = await db.selectFrom('slips').select('body').where('order_id', '=', orderId).executeTakeFirst();
  return row && (JSON.parse(row.body) as Slip);
}

async function whyAbsent(code: string, context: Context): Promise<string | undefined> {
  const order = await findOrderByCode(context, code);
  if (!order) return undefined;
  if (order.kind === 'subscription')
    return `Order ${code} is a subscription. Nothing is shipped, so it has no slip.`;
  if (SOLD.includes(order.state))
    return `Order ${code} is a gift code or game credit. Nothing is shipped, so it has no slip.`;
  if (order.reason === 'taken_back') return `Order ${code} was cancelled, and its slip withdrawn.`;
  return UNPAID.includes(order.state)
    ? `Order ${code} has not been paid. A parcel gets its slip once it is confirmed.`
    : `Order ${code} was paid but could not be delivered. A parcel gets its slip once it is delivered.`;
}

export const slipLinkKind: LinkKind = {
  lifetimeMs: 7 * DAY,
  path: (orderId) => `/billing/${encodeURIComponent(orderId)}`,
  exists: async (orderId, context) => (await findSlip(context, orderId)) !== undefined,
  whyAbsent,
};

/** The slip page's path, with a fresh token. */
export const slipLink = (context: Context, orderId: string) =>
  issueLink(context, SLIP_LINK, slipLinkKind, orderId);
