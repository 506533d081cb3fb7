import type { Slip } from '../../../src/contract/slip';
import { issueLink } from '../../platform/auth/links';
import { DAY } from '../../platform/clock';
import type { LinkKind } from '../../platform/feature';
import type { Context, Store } from '../../platform/services';
import { fullestSlip } from '../../sandbox/samples/slips';

declare module '../../platform/database/tables' {
  interface Tables {
    /** `body` is a `Slip` as JSON. */
    slips: { order_id: string; body: string; updated_at: number };
  }
}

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

const WITHOUT_SLIP = {
  unpaid: 'has not been paid. It gets its slip once it is confirmed',
  review: 'was paid but could not be delivered, and awaits review. It gets its slip once it is delivered',
  cancelled: 'was cancelled, and its slip withdrawn',
  confirmed: 'is a gift code or game credit. Nothing is shipped, so it has no slip',
};

async function whyAbsent(code: string, { db }: Context): Promise<string | undefined> {
  const inShop = await db
    .selectFrom('shop_orders')
    .select(['status', 'recipient'])
    .where('code', '=', code)
    .executeTakeFirst();
  if (inShop) return `Order ${code} ${WITHOUT_SLIP[inShop.recipient ? inShop.status : 'confirmed']}.`;
  const subscription = db.selectFrom('subscription_orders').select('id').where('code', '=', code);
  return (
    (await subscription.executeTakeFirst()) &&
    `Order ${code} is a subscription. Nothing is shipped, so it has no slip.`
  );
}

export const slipLinkKind: LinkKind = {
  lifetimeMs: 7 * DAY,
  path: (orderId) => `/billing/${encodeURIComponent(orderId)}`,
  exists: async (orderId, context) => (await findSlip(context, orderId)) !== undefined,
  whyAbsent,
  async sample(context) {
    const slip = fullestSlip(context.now);
    await storeSlip(context, slip);
    return slip.order_id;
  },
};

/** The slip page's path, with a fresh token. */
export const slipLink = (context: Context, orderId: string) =>
  issueLink(context, SLIP_LINK, slipLinkKind, orderId);
