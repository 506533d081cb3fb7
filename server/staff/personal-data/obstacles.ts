// What is still open for a customer, and would be lost with their data.
import { sql } from 'kysely';
import { formatMoney } from '../../../src/contract/rules/money';
import { isPayable } from '../../orders/order-rules';
import type { Order } from '../../platform/database/schema/orders';
import type { Store } from '../../platform/services';
import { hasTimeLeft } from '../../sellers/subscription/lifecycle';
import { currentSubscriptions } from '../../sellers/subscription/subscriptions';
import { byOrderId, onTheirPhone, theirAccounts, type Person } from './tables';

export interface Obstacle {
  vi: string;
  en: string;
}

const UNSETTLED: unknown[] = ['PROCESSING', 'REVIEW', 'REFUNDING'];

const hasOpenMoney = (order: Order, now: number) =>
  isPayable(order, now) || UNSETTLED.includes(order.state) || UNSETTLED.includes(order.extra_state);

/** Each says what must end first: in Vietnamese for the console and the operator's API, and in English for the command. */
export async function obstaclesTo({ db, now, config }: Store, person: Person): Promise<Obstacle[]> {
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
  const balance = wallet?.balance && formatMoney(wallet.balance);
  return [
    ...accounts
      .filter((one) => hasTimeLeft(one, now))
      .map(({ phone }) => ({
        vi: `gói dịch vụ của số ${phone} còn thời hạn`,
        en: `the subscription of ${phone} has time left`,
      })),
    ...orders
      .filter((one) => hasOpenMoney(one, now))
      .map(({ code }) => ({
        vi: `tiền của đơn hàng ${code} chưa xử lý xong`,
        en: `the money of order ${code} is not settled`,
      })),
    ...refunds.map((refund) => ({
      vi: `khoản hoàn tiền ${refund.id} chưa xong`,
      en: `refund ${refund.id} is under way`,
    })),
    ...parcels.map(({ code }) => ({
      vi: `đơn hàng ${code} chưa giao xong`,
      en: `order ${code} has not arrived`,
    })),
    ...(balance
      ? [{ vi: `ví hoa hồng còn số dư ${balance}`, en: `the commission wallet holds ${balance}` }]
      : []),
    ...visits.map(({ code }) => ({
      vi: `lịch hẹn ${code} chưa diễn ra`,
      en: `appointment ${code} lies ahead`,
    })),
    ...(events.length
      ? [
          {
            vi: `${events.length} sự kiện chưa gửi được tới hệ thống của nhà mạng`,
            en: 'some events have not reached your receiver',
          },
        ]
      : []),
    ...imports.map(({ kind }) => ({
      vi: `một tệp ${kind} đang được nhập`,
      en: `an import of ${kind} is running`,
    })),
  ];
}
