import * as calls from '../../../src/contract/shop';
import { codesOnOffer, termsOf } from '../../features/promotions/codes';
import { pageOf } from '../../platform/http/paging';
import { read } from '../../platform/http/read';

export const listPromotions = read(calls.listPromotions, async (request, call) => {
  let query = codesOnOffer(call, call.customer.id, 'shop');
  if (request.provider_id) {
    query = query.where((eb) => eb('merchant_id', 'is', null).or('merchant_id', '=', request.provider_id));
  }
  const { rows, hasMore } = await pageOf(query, request);
  const items = rows.map((row) => ({
    id: row.code,
    type_promotion: row.type,
    title: row.title,
    terms: termsOf(row),
  }));
  return { items, has_more: hasMore };
});
