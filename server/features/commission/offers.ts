import { missingAreaOf } from '../../../src/contract/areas';
import type { Offer, OfferKind } from '../../../src/contract/commission';
import * as calls from '../../../src/contract/commission';
import type { Page } from '../../../src/contract/page';
import { formatDate } from '../../../src/contract/rules/dates';
import { lock } from '../../platform/database/dialect';
import { refusal } from '../../platform/http/answers';
import { pageOf } from '../../platform/http/paging';
import { read } from '../../platform/http/read';
import type { Call } from '../../platform/http/route';
import { write } from '../../platform/http/write';

const CALLS = {
  affiliate: { list: calls.listAffiliateOffers, take: calls.takeAffiliateCode },
  wallet: { list: calls.listWalletOffers, take: calls.takeWalletCode },
};

const running = ({ db, now }: Call, kind: OfferKind) =>
  db.selectFrom('offers').where('kind', '=', kind).where('ends_at', '>=', now);

async function runningOffer(call: Call, kind: OfferKind, id: string) {
  const offer = await running(call, kind).selectAll().where('id', '=', id).executeTakeFirst();
  if (!offer) throw refusal('Ưu đãi này không còn hiệu lực.');
  return offer;
}

export const listOffers = (kind: OfferKind) =>
  read(CALLS[kind].list, async (data, call): Promise<Page<Offer>> => {
    const query = running(call, kind)
      .selectAll()
      .select((inner) => {
        const codes = inner
          .selectFrom('offer_codes')
          .select('code')
          .whereRef('offer_id', '=', 'offers.id')
          .limit(1);
        return [
          codes.where('customer_id', '=', call.customer.id).as('own'),
          codes.where('customer_id', 'is', null).as('free'),
        ];
      })
      .orderBy('ends_at')
      .orderBy('id');
    const { rows, hasMore } = await pageOf(query, data);
    const items = rows.map(({ id, title, description, ends_at, link, own, free }) => ({
      id,
      title,
      description,
      ends_at: formatDate(ends_at),
      code: own ?? '',
      sold_out: free === null,
      has_link: link !== '' && !missingAreaOf(link, call.settings),
    }));
    return { items, has_more: hasMore };
  });

/** Each code goes to one customer, and a customer who asks again gets the same one. */
export const takeCode = (kind: OfferKind) =>
  write(CALLS[kind].take, async ({ id }, call) => {
    const { db, customer } = call;
    await runningOffer(call, kind, id);
    const codes = db.selectFrom('offer_codes').select('code').where('offer_id', '=', id).limit(1);
    const own = await codes.where('customer_id', '=', customer.id).executeTakeFirst();
    if (own) return own;
    await lock(db, `offer ${id}`);
    const free = await codes.where('customer_id', 'is', null).executeTakeFirst();
    if (!free) throw refusal('Ưu đãi này đã hết mã. Quý khách vui lòng chọn ưu đãi khác.');
    await db
      .updateTable('offer_codes')
      .set({ customer_id: customer.id })
      .where((where) => where.and({ offer_id: id, code: free.code }))
      .execute();
    return free;
  });

/** Notes each customer's first visit to an offer, and says where it leads. */
export const clickOffer = write(calls.clickOffer, async ({ id }, call) => {
  const { link } = await runningOffer(call, 'affiliate', id);
  await call.db
    .insertInto('offer_clicks')
    .values({ offer_id: id, customer_id: call.customer.id, clicked_at: call.now })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return { link };
});
