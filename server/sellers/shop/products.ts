import { MOST_OF_A_PRODUCT, type Product } from '../../../src/contract/shop';
import * as calls from '../../../src/contract/shop';
import { refusal } from '../../platform/http/answers';
import { pageOf } from '../../platform/http/paging';
import { read } from '../../platform/http/read';
import type { Call } from '../../platform/http/route';
import type { Context } from '../../platform/services';
import { listContracts } from '../subscription/contracts';
import { heldUnits } from './holds';
import { keywordSearch } from './product-search';
import type { ProductRow } from '../../platform/database/schema/shop';

export const catalogue = ({ db }: Context) =>
  db
    .selectFrom('products')
    .innerJoin('merchants', 'merchants.id', 'products.merchant_id')
    .selectAll('products')
    .select('merchants.name as merchant_name');

/** Products as this customer sees them. */
export async function withAvailability(
  context: Context,
  rows: (ProductRow & { merchant_name: string })[],
  customerId: string,
): Promise<Product[]> {
  const limited = rows.filter(({ stock }) => stock !== null).map(({ id }) => id);
  const held = await heldUnits(context, limited, '', customerId);
  return rows.map(({ id, name, image, price, description, merchant_id, merchant_name, stock, on_sale }) => {
    const free = on_sale ? (stock ?? Infinity) - (held.get(id) ?? 0) : 0;
    const available = Math.min(Math.max(free, 0), MOST_OF_A_PRODUCT);
    return { id, name, image, price, description, merchant_id, merchant_name, available };
  });
}

async function contractsOf({ db, customer }: Call) {
  const contracts = await listContracts(db, customer.id);
  return contracts.map(({ id, number, address }) => ({ contractId: id, contractNo: number, address }));
}

export const listProducts = read(calls.listProducts, async (filter, call) => {
  const { provider_id, category, collection, keyword } = filter;
  let query = catalogue(call).where('on_sale', '=', 1);
  if (provider_id) query = query.where('merchant_id', '=', provider_id);
  if (category) query = query.where('category', '=', category);
  if (collection) query = query.where('collection', '=', collection);
  const search = keywordSearch(keyword);
  if (search) query = query.where(search.matches).orderBy(search.rank);
  const { rows, hasMore } = await pageOf(query.orderBy('position').orderBy('products.id'), filter);
  return {
    items: await withAvailability(call, rows, call.customer.id),
    has_more: hasMore,
    list_contract: provider_id === call.settings.codes.provider ? await contractsOf(call) : [],
  };
});

export const getProduct = read(calls.getProduct, async ({ product_id }, call) => {
  const rows = await catalogue(call).where('products.id', '=', product_id).where('on_sale', '=', 1).execute();
  const [product] = await withAvailability(call, rows, call.customer.id);
  if (!product) throw refusal('Sản phẩm không tồn tại hoặc đã ngừng bán.');
  return product;
});
