import { formatDateTime } from '../../../src/contract/rules/dates';
import * as calls from '../../../src/contract/shop-orders';
import { cleanRandomCode } from '../../platform/codes';
import { lock } from '../../platform/database/dialect';
import { refusal } from '../../platform/http/answers';
import { guess } from '../../platform/http/guesses';
import { pageOf } from '../../platform/http/paging';
import { read } from '../../platform/http/read';
import { write } from '../../platform/http/write';

export const listGifts = read(calls.listGifts, async (request, { db, customer }) => {
  const orders = db.selectFrom('orders').select('code').where('customer_id', '=', customer.id);
  const query = db
    .selectFrom('gifts')
    .selectAll()
    .where('order_code', 'in', orders)
    .orderBy((eb) => eb('activated_at', 'is not', null))
    .orderBy('code');
  const { rows, hasMore } = await pageOf(query, request);
  const items = rows.map(({ code, title, activated_at }) => ({
    id: code,
    title,
    activated: activated_at !== null,
  }));
  return { items, has_more: hasMore };
});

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
  } else if (gift.activated_by !== customer.id) throw refusal('Mã quà tặng này đã được sử dụng.');
  return {
    title: gift.title,
    activated_before: gift.activated_at === null ? undefined : formatDateTime(gift.activated_at),
  };
});
