// What is still open for a customer, and would be lost with their data.
import { sql } from 'kysely';
import { formatMoney } from '../../../src/contract/rules/money';
import { isPayable } from '../../orders/order-rules';
import type { Order } from '../../platform/database/schema/orders';
import type { Store } from '../../platform/services';
import { hasTimeLeft } from '../../sellers/subscription/lifecycle';
import { currentSubscriptions } from '../../sellers/subscription/subscriptions';
import { byOrderId, onTheirPhone, theirAccounts, type Person } from './tables';

const UNSETTLED: unknown[] = ['PROCESSING', 'REVIEW', 'REFUNDING'];

const hasOpenMoney = (order: Order, now: number) =>
  isPayable(order, now) || UNSETTLED.includes(order.state) || UNSETTLED.includes(order.extra_state);

/** Each is a phrase that says what must end first. */
export async function obstaclesTo({ db, now, config }: Store, person: Person): Promise<string[]> {
  const { id } = person;
  const accounts = await currentSubscriptions(db)
    .where(sql<boolean>`subscriptions.id in ${theirAccounts(person)}`)
    .execute();
  const orders = await db
    .selectFrom('orders')
    .selectAll()
    .where((eb) => eb('customer_id', '=', id).or(onTheirPhone('subject', person, 'phone ')))
    .execute();
  const refunds = await db
    .selectFrom('refunds')
    .select('id')
    .where(byOrderId(person))
    .where('settled_at', 'is', null)
    .execute();
  const parcels = await db
    .selectFrom('orders')
    .innerJoin('shop_order_details', 'order_id', 'id')
    .select('code')
    .where('customer_id', '=', id)
    .where('recipient', 'is not', null)
    .where('stage', 'in', ['confirmed', 'packed', 'shipped'])
    .execute();
  const wallet = await db
    .selectFrom('wallets')
    .select('balance')
    .where('customer_id', '=', id)
    .executeTakeFirst();
  const visits = await db
    .selectFrom('appointments')
    .select('code')
    .where((eb) => eb.and({ customer_id: id, status: 'BOOKED' }))
    .where('starts_at', '>', now)
    .execute();
  // With no receiver an event waits for ever, which must not keep a person's data.
  const unsent = await db
    .selectFrom('outbox')
    .select(['channel', 'type'])
    // One condition for each index, two of which are partial.
    .where((eb) =>
      eb.or([
        eb('customer_id', '=', id),
        ...(['pending', 'failed'] as const).map((state) =>
          eb('state', '=', sql.lit(state)).and(onTheirPhone('stream', person, 'phone ')),
        ),
      ]),
    )
    .where('state', 'in', ['pending', 'failed'])
    .where('tries', '>=', config.receivers.event ? 0 : 1)
    .execute();
  // Given the channel, SQLite would read everybody's waiting events from that index.
  const events = unsent.filter(({ channel }) => channel === 'event');
  const imports = await db.selectFrom('imports').select('kind').execute();
  return [
    ...accounts
      .filter((one) => hasTimeLeft(one, now))
      .map(({ phone }) => `gói dịch vụ của số ${phone} còn thời hạn`),
    ...orders
      .filter((one) => hasOpenMoney(one, now))
      .map(({ code }) => `tiền của đơn hàng ${code} chưa xử lý xong`),
    ...refunds.map((refund) => `khoản hoàn tiền ${refund.id} chưa xong`),
    ...parcels.map(({ code }) => `đơn hàng ${code} chưa giao xong`),
    ...(wallet?.balance ? [`ví hoa hồng còn số dư ${formatMoney(wallet.balance)}`] : []),
    ...visits.map(({ code }) => `lịch hẹn ${code} chưa diễn ra`),
    ...(events.length ? [`${events.length} sự kiện chưa gửi được tới hệ thống của nhà mạng`] : []),
    ...imports.map(({ kind }) => `một tệp ${kind} đang được nhập`),
  ];
}
