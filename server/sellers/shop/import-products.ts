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
  MERCHANT_HEADINGS,
  PRICE_HEADINGS,
} from '../../platform/imports/cells';
import { storeChange } from '../../platform/imports/changes';
import { target, type Given, type Importer } from '../../platform/imports/plan';
import { Mentions } from '../../platform/imports/problems';
import { clearableColumn, column, optionalColumn, type Row } from '../../platform/imports/columns';
import { readTable } from '../../platform/imports/table';
import { INVOICE_COLUMNS, vatRate } from '../../orders/vat';
import { lockMerchant } from './holds';

const image: Cell<string> = (text) => {
  if (/^(https?:\/\/|\/(?!\/))\S{1,1000}$/.test(text)) return text;
  throw new CellError('must be an address such as https://example.com/a.jpg');
};

const COLUMNS = {
  product_id: column(code, 'sku', 'mã sản phẩm', 'mã SP', 'mã hàng', 'mã hàng hóa'),
  name: column(words(), 'product name', 'tên sản phẩm', 'tên SP', 'tên hàng', 'tên hàng hóa'),
  price: column(money, ...PRICE_HEADINGS),
  merchant_id: column(code, ...MERCHANT_HEADINGS),
  merchant_name: column(
    words(),
    'merchant',
    'tên nhà bán',
    'nhà bán',
    'tên người bán',
    'tên cửa hàng',
    'tên gian hàng',
    'tên nhà cung cấp',
    'tên NCC',
  ),
  kind: optionalColumn(oneOf({ goods: ['hàng hóa'], tv: ['truyền hình'], game: ['trò chơi'] }), 'loại'),
  shipping_fee: optionalColumn(moneyOrZero, 'phí vận chuyển', 'phí giao hàng', 'phí ship'),
  shipping_vat_rate: clearableColumn(vatRate, 'thuế suất vận chuyển', 'thuế suất phí vận chuyển'),
  ...INVOICE_COLUMNS,
  stock: clearableColumn(whole(0), 'tồn kho', 'số lượng tồn', 'SL tồn', 'số lượng'),
  description: clearableColumn(paragraphs(2000), 'mô tả'),
  image: clearableColumn(image, 'hình ảnh', 'ảnh'),
  category: clearableColumn(
    oneOf(Object.fromEntries(CATEGORIES.map(({ id, title }) => [id, [title]]))),
    'danh mục',
  ),
  collection: clearableColumn(
    oneOf(Object.fromEntries(Array.from(COLLECTIONS, ([id, title]) => [id, [title]]))),
    'bộ sưu tập',
  ),
};

const PRODUCTS = target('products', 'id');
const NEW_PRODUCT = {
  stock: null,
  description: '',
  image: '',
  category: '',
  collection: '',
  unit: '',
  vat_rate: '',
};

function productOf(row: Row<typeof COLUMNS>, position: number): Given<'products'> {
  const { product_id: id, merchant_name, kind, shipping_fee, shipping_vat_rate, ...product } = row;
  return { ...product, id, search_text: searchText(`${row.name} ${merchant_name}`), position, on_sale: 1 };
}

export const importProducts: Importer = {
  summary: 'The whole catalogue of each merchant named. A product left out is withdrawn.',
  async plan(plan) {
    const { problems } = plan;
    const counts = { products: 0, merchants: 0 };
    // An old file would put sold stock back.
    const restocked = new Mentions();
    for await (const rows of readTable(plan, COLUMNS)) {
      const merchants = rows.flatMap(
        ({
          place,
          product_id,
          merchant_id: id,
          merchant_name: name,
          kind,
          shipping_fee,
          shipping_vat_rate,
        }) => {
          problems.requireFirst(place, `product ${product_id}`);
          const merchant = { id, name, kind, shipping_fee, shipping_vat_rate };
          return problems.requireSame(place, `merchant ${id}`, merchant) ? [{ ...merchant, place }] : [];
        },
      );
      await plan.put(target('merchants', 'id'), merchants, {
        kind: 'goods',
        shipping_fee: 0,
        shipping_vat_rate: '',
      });
      counts.merchants += merchants.length;
      const stored = await plan.put(
        PRODUCTS,
        rows.map((row) => productOf(row, counts.products++)),
        NEW_PRODUCT,
      );
      rows.forEach(({ place, product_id: id, merchant_id, stock }, index) => {
        const before = stored[index];
        if (before && before.merchant_id !== merchant_id) {
          problems.add(
            place,
            `product ${id} belongs to merchant ${before.merchant_id}, so ${merchant_id} must give its own another id`,
          );
        } else if (before && stock !== undefined && before.stock !== stock)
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
  /** Takes each merchant's lock, so that its products never change in the middle of an order. */
  async store(change, store) {
    const merchants = new Set(change.rows.map(({ merchant_id }) => merchant_id));
    for (const id of merchants) if (id) await lockMerchant(store.db, String(id));
    await storeChange(change, store);
  },
};
