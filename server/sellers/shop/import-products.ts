import { CATEGORIES } from '../../../src/contract/categories';
import { searchText } from '../../../src/contract/rules/search-text';
import { COLLECTIONS } from '../../../src/contract/shop';
import {
  CellError,
  code,
  money,
  moneyOrZero,
  oneOf,
  paragraphs,
  whole,
  words,
  type Cell,
} from '../../platform/imports/cells';
import { storeChange } from '../../platform/imports/changes';
import { target, type Importer } from '../../platform/imports/plan';
import { Mentions } from '../../platform/imports/problems';
import { column, optionalColumn, Table, type Row } from '../../platform/imports/table';
import { lockMerchant } from './holds';
import type { Merchant, ProductRow } from '../../platform/database/schema/shop';

const image: Cell<string> = (text) => {
  if (/^(https?:\/\/|\/(?!\/))\S{1,1000}$/.test(text)) return text;
  throw new CellError('must be an address such as https://example.com/a.jpg');
};

const COLUMNS = {
  product_id: column(code, 'sku', 'mã sản phẩm'),
  name: column(words(), 'product name', 'tên sản phẩm'),
  price: column(money, 'giá'),
  merchant_id: column(code, 'mã nhà bán'),
  merchant_name: column(words(), 'merchant', 'tên nhà bán'),
  kind: optionalColumn(oneOf({ goods: ['hàng hóa'], tv: ['truyền hình'], game: ['trò chơi'] }), 'loại'),
  shipping_fee: optionalColumn(moneyOrZero, 'phí vận chuyển'),
  stock: optionalColumn(whole(0), 'tồn kho'),
  description: optionalColumn(paragraphs(2000), 'mô tả'),
  image: optionalColumn(image, 'hình ảnh'),
  category: optionalColumn(
    oneOf(Object.fromEntries(CATEGORIES.map(({ id, title }) => [id, [title]]))),
    'danh mục',
  ),
  collection: optionalColumn(
    oneOf(Object.fromEntries(Array.from(COLLECTIONS, ([id, title]) => [id, [title]]))),
  ),
};

const ALWAYS_UPDATED = ['name', 'price', 'search_text', 'position', 'on_sale'] as const;
const KEPT_UNLESS_GIVEN = ['stock', 'description', 'image', 'category', 'collection'] as const;

const PRODUCTS = target('products', 'id');

const productOf = (row: Row<typeof COLUMNS>, position: number): ProductRow => ({
  id: row.product_id,
  merchant_id: row.merchant_id,
  name: row.name,
  description: row.description ?? '',
  image: row.image ?? '',
  price: row.price,
  stock: row.stock ?? null,
  category: row.category ?? '',
  collection: row.collection ?? '',
  search_text: searchText(`${row.name} ${row.merchant_name}`),
  position,
  on_sale: 1,
});

export const importProducts: Importer = {
  summary: 'The whole catalogue of each merchant named. A product left out is withdrawn.',
  async plan(plan) {
    const { problems } = plan;
    const table = new Table(plan, COLUMNS);
    const updated = [...ALWAYS_UPDATED, ...table.has(KEPT_UNLESS_GIVEN)];
    const counts = { products: 0, merchants: 0 };
    // An old file would put sold stock back.
    const restocked = new Mentions();
    for await (const rows of table.batches()) {
      const merchants = rows.flatMap(
        ({ place, product_id, merchant_id: id, merchant_name: name, ...row }) => {
          problems.requireFirst(place, `product ${product_id}`);
          const merchant: Merchant = {
            id,
            name,
            kind: row.kind ?? 'goods',
            shipping_fee: row.shipping_fee ?? 0,
          };
          return problems.requireSame(place, `merchant ${id}`, JSON.stringify(merchant)) ? [merchant] : [];
        },
      );
      await plan.put(target('merchants', 'id'), merchants, ['name', ...table.has(['kind', 'shipping_fee'])]);
      counts.merchants += merchants.length;
      const stored = await plan.put(
        PRODUCTS,
        rows.map((row) => productOf(row, counts.products++)),
        updated,
      );
      rows.forEach(({ place, product_id: id, merchant_id, stock = null }, index) => {
        const before = stored[index];
        if (before && before.merchant_id !== merchant_id) {
          problems.add(
            place,
            `product ${id} belongs to merchant ${before.merchant_id}, so ${merchant_id} must give its own another id`,
          );
        } else if (before && updated.includes('stock') && before.stock !== stock)
          restocked.add(`${id} from ${before.stock ?? 'no limit'} to ${stock ?? 'no limit'}`);
      });
    }
    const withdrawn = await plan.withdraw(
      PRODUCTS,
      ({ id, merchant_id }) =>
        problems.cameUp(`merchant ${String(merchant_id)}`) && !problems.cameUp(`product ${String(id)}`),
      { set: { on_sale: 0 }, reading: ['merchant_id'] },
    );
    if (withdrawn) plan.notes.push(`Withdrawn: ${plan.effectsOn(PRODUCTS).withdrawn.counted}.`);
    if (restocked.count) plan.notes.push(`Stock changed: ${restocked.counted}.`);
    return `Imported products: ${counts.products}, merchants: ${counts.merchants}.`;
  },
  /** Between two orders of each merchant, never during one. */
  async store(change, store) {
    const merchants = new Set(change.rows.map(({ merchant_id }) => merchant_id));
    for (const id of merchants) if (id) await lockMerchant(store.db, String(id));
    await storeChange(change, store);
  },
};
