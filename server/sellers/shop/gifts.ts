import { formatDateTime } from '../../../src/contract/rules/dates';
import * as calls from '../../../src/contract/shop-orders';
import { cleanRandomCode } from '../../platform/codes';
import { lock } from '../../platform/database/dialect';
import type { ShopTables } from '../../platform/database/schema/shop';
import { refusal } from '../../platform/http/answers';
import { guess } from '../../platform/http/guesses';
import { pageOf } from '../../platform/http/paging';
import { read } from '../../platform/http/read';
import { write, type WriteCall } from '../../platform/http/write';
import { addNotification } from '../../platform/inbox/notify';
import { emit } from '../../platform/outbox/queue';
import type { Context } from '../../platform/services';
import { orderRoute } from './events';
import type { ShopOrder } from './orders';

type Gift = ShopTables['gifts'];

/** The codes that a customer has bought, and those that they were given and have activated. */
export const listGifts = read(calls.listGifts, async (request, { db, customer }) => {
  const orders = db.selectFrom('orders').select('code').where('customer_id', '=', customer.id);
  const codes = db.selectFrom('gifts').select('code');
  const own = codes.where('order_code', 'in', orders).union(codes.where('activated_by', '=', customer.id));
  const query = db
    .selectFrom('gifts')
    .selectAll()
    .where('code', 'in', own)
    .orderBy((eb) => eb('activated_at', 'is not', null))
    .orderBy('activated_at', 'desc')
    .orderBy('code');
  const { rows, hasMore } = await pageOf(query, request);
  const items = rows.map(({ code, title, activated_at, activated_by }) => ({
    id: code,
    title,
    activated: activated_at !== null,
    activated_at: activated_at === null ? '' : formatDateTime(activated_at),
    by_other: activated_by !== null && activated_by !== customer.id,
  }));
  return { items, has_more: hasMore };
});

/** Tells the operator's systems whose account gets the package, and tells that customer and the buyer. */
async function announceActivation({ code, title, order_code }: Gift, call: WriteCall) {
  const { db, customer, settings } = call;
  await emit(call, 'gift.activated', order_code ?? `gift ${code}`, {
    ...{ gift_code: code, title, order_code: order_code ?? '' },
    ...{ customer_id: customer.id, phone: customer.phone },
  });
  await addNotification(call, customer.id, {
    title: 'Đã kích hoạt mã quà tặng',
    body: `Quý khách đã kích hoạt ${title} bằng mã ${code}.`,
  });
  const order = await db.selectFrom('orders').selectAll().where('code', '=', order_code).executeTakeFirst();
  if (!order || order.customer_id === customer.id) return;
  await addNotification(call, order.customer_id, {
    title: 'Quà tặng của Quý khách đã được nhận',
    body: `Mã ${code} (${title}) trong đơn hàng ${order.code} vừa được một khách hàng khác kích hoạt.`,
    route: orderRoute(order, settings),
  });
}

/** Ends codes whose money goes back. The buyer hears of it with the order, and anyone else who has used one here. */
export async function withdrawGifts(order: ShopOrder, context: Context, codes: string[]) {
  if (!codes.length) return;
  const withdrawn = await context.db.deleteFrom('gifts').where('code', 'in', codes).returningAll().execute();
  for (const { code, title, activated_by } of withdrawn) {
    if (activated_by === null || activated_by === order.customer_id) continue;
    await addNotification(context, activated_by, {
      title: 'Mã quà tặng bị thu hồi',
      body: `Mã ${code} (${title}) không còn hiệu lực, vì đơn hàng của người tặng đã bị hủy hoặc hoàn tiền.`,
    });
  }
}

/** Whoever holds a code may activate it, once. A repeat by the same customer, as after a lost answer, succeeds and says so. */
export const activateGift = write(calls.activateGift, async ({ gift_code }, call) => {
  const { db, now, customer } = call;
  const code = cleanRandomCode(gift_code);
  await lock(db, `gift ${code}`);
  const gift = await guess(call, customer.id, () =>
    db.selectFrom('gifts').selectAll().where('code', '=', code).executeTakeFirst(),
  );
  if (!gift) throw refusal('Mã quà tặng không tồn tại. Quý khách vui lòng kiểm tra lại.');
  if (gift.activated_by === null) {
    await db
      .updateTable('gifts')
      .set({ activated_by: customer.id, activated_at: now })
      .where('code', '=', code)
      .execute();
    await announceActivation(gift, call);
  } else if (gift.activated_by !== customer.id) throw refusal('Mã quà tặng này đã được sử dụng.');
  return {
    title: gift.title,
    activated_before: gift.activated_at === null ? undefined : formatDateTime(gift.activated_at),
  };
});
