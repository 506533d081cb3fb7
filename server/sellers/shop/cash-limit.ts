import type { CartItem } from '../../../src/contract/shop';
import { DAY } from '../../platform/clock';
import { refusal } from '../../platform/http/answers';
import type { Call } from '../../platform/http/route';

/** A cash order takes stock at no cost, so one customer could empty the shop. Hold the customer's lock. */
export async function refuseOverCashLimit({ db, config, customer, now }: Call, items: CartItem[]) {
  const limit = config.cashUnitsPerDay;
  if (!limit) return;
  const recent = db
    .selectFrom('orders')
    .select('id')
    .where((eb) => eb.and({ customer_id: customer.id, method: 'cash', state: 'CONFIRMED' }))
    .where('created_at', '>', now - DAY);
  const lines = await db
    .selectFrom('order_lines')
    .select('quantity')
    .where('order_id', 'in', recent)
    .execute();
  const unitsIn = (rows: { quantity: number }[]) => rows.reduce((sum, { quantity }) => sum + quantity, 0);
  const left = Math.max(limit - unitsIn(lines), 0);
  if (unitsIn(items) <= left) return;
  throw refusal(
    `Trong 24 giờ, Quý khách đặt được tối đa ${limit} sản phẩm thanh toán khi nhận hàng, hiện còn ${left}. Vui lòng giảm số lượng hoặc thanh toán qua ứng dụng.`,
    { reason: 'CASH_LIMIT' },
  );
}
