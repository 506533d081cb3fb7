// Limits on what one customer may do without paying. A payment takes its order off the counts, so someone who really
// buys never reaches them.
import { DAY, HOUR, MINUTE } from '../platform/clock';
import type { OrderLine } from '../platform/database/schema/orders';
import { refusal } from '../platform/http/answers';
import { giveBack, tally, type Limit } from '../platform/http/limits';
import type { Store } from '../platform/services';

const hourly = (name: string, most: number, what: string, reason: string): Limit => ({
  ...{ name, most, windowMs: HOUR, guards: 'load' },
  refusal: (waitMs) =>
    refusal(`Quý khách đã ${what}. Vui lòng thử lại sau ${Math.ceil(waitMs / MINUTE)} phút.`, { reason }),
});

export const UNPAID_ORDERS = hourly(
  'unpaid orders',
  20,
  'đặt nhiều đơn hàng mà chưa thanh toán',
  'TOO_MANY_ORDERS',
);
export const UNPAID_STARTS = hourly('unpaid starts', 15, 'thử thanh toán quá nhiều lần', 'TOO_MANY_ATTEMPTS');
const HELD_UNITS: Limit = { name: 'held units', most: 100, windowMs: DAY, guards: 'load' };

const unitsIn = (lines: OrderLine[]) => lines.reduce((sum, { quantity }) => sum + quantity, 0);

/** Past the limit an order is still taken, but keeps nothing from other customers until it is paid. */
export async function mayHold(store: Store, customerId: string, lines: OrderLine[]): Promise<boolean> {
  const isOver = await tally(store, HELD_UNITS, customerId, unitsIn(lines));
  if (isOver) await giveBack(store, HELD_UNITS, customerId, unitsIn(lines));
  return !isOver;
}

/** `held` are the lines that the paid order was holding. */
export async function creditPayment(store: Store, customerId: string, held: OrderLine[]) {
  await giveBack(store, UNPAID_ORDERS, customerId);
  await giveBack(store, UNPAID_STARTS, customerId);
  await giveBack(store, HELD_UNITS, customerId, unitsIn(held));
}
