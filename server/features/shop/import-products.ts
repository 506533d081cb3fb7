import { CATEGORIES } from '../../../src/contract/categories';
import { searchText } from '../../../src/contract/rules/search-text';
import { COLLECTIONS } from '../../../src/contract/shop';
import type { Importer } from '../../feature';
import { fromNewRow, inBatches } from '../../import/batches';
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
} from '../../import/cells';
import { decodeText } from '../../import/decode-text';
import { column, optionalColumn, readTable } from '../../import/table';
import type { Merchant, ProductRow } from './tables';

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

const ALWAYS_UPDATED = ['merchant_id', 'name', 'price', 'search_text', 'position', 'on_sale'] as const;
const KEPT_UNLESS_GIVEN = ['stock', 'description', 'image', 'category', 'collection'] as const;

export const importProducts: Importer = {
  summary: 'The whole catalogue of each merchant named. A product left out is withdrawn.',
  async load(file, { db }) {
    const { rows, problems, has, note } = readTable(decodeText(file), COLUMNS);
    const merchants = rows.flatMap(({ place, product_id, merchant_id: id, merchant_name: name, ...row }) => {
      problems.requireFirst(place, `product ${product_id}`);
      const merchant: Merchant = { id, name, kind: row.kind ?? 'goods', shipping_fee: row.shipping_fee ?? 0 };
      return problems.requireSame(place, `merchant ${id}`, JSON.stringify(merchant)) ? [merchant] : [];
    });
    problems.throwIfAny();

    for (const merchant of merchants) {
      const { id, name, kind, shipping_fee } = merchant;
      const given = { name, ...(has('kind') && { kind }), ...(has('shipping_fee') && { shipping_fee }) };
      await db
        .insertInto('merchants')
        .values(merchant)
        .onConflict((conflict) => conflict.column('id').doUpdateSet(given))
        .execute();
      // Only now: writing the merchant has waited for its orders under way, and keeps new ones out (`lockSupply`).
      await db.updateTable('products').set({ on_sale: 0 }).where('merchant_id', '=', id).execute();
    }
    const products = rows.map((row, position): ProductRow => ({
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
    }));
    const updated = [...ALWAYS_UPDATED, ...KEPT_UNLESS_GIVEN.filter(has)];
    await inBatches(products, (batch) =>
      db
        .insertInto('products')
        .values(batch)
        .onConflict((conflict) => conflict.column('id').doUpdateSet(fromNewRow(updated)))
        .execute(),
    );
    return `Imported products: ${products.length}, merchants: ${merchants.length}.${note}`;
  },
};
