import { searchText } from '../../../src/contract/rules/search-text';
import { COLLECTIONS } from '../../../src/contract/shop';
import { DAY } from '../../platform/clock';
import type { Customer } from '../../platform/database/tables';
import type { Context } from '../../platform/services';
import { sampleAddress } from './locations';
import { samplePicture } from './pictures';
import { SAMPLE_SHOPS, SAMPLE_STOCK } from './products';
import type { ProductRow } from '../../platform/database/schema/shop';

const voucher = { type: 'voucher', percent: 100, min_subtotal: 0 } as const;

export async function addShopSamples({ db, now }: Context) {
  for (const { products, ...merchant } of SAMPLE_SHOPS) {
    const rows = products.map(
      ([id, name, price, shelf, drawing, palette, description], position): ProductRow => ({
        ...{ id, name, price, description, position },
        merchant_id: merchant.id,
        image: samplePicture(drawing, palette),
        stock: SAMPLE_STOCK[id] ?? null,
        category: COLLECTIONS.has(shelf) ? '' : shelf,
        collection: COLLECTIONS.has(shelf) ? shelf : '',
        search_text: searchText(`${name} ${merchant.name}`),
        on_sale: 1,
      }),
    );
    await db
      .insertInto('merchants')
      .values({ ...merchant, shipping_vat_rate: '10%' })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    await db
      .insertInto('products')
      .values(
        rows.map((row) => ({ ...row, unit: merchant.kind === 'goods' ? 'Cái' : 'Mã', vat_rate: '10%' })),
      )
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  await db
    .insertInto('promotions')
    .values([
      {
        code: 'GIAM10',
        type: 'promotion',
        title: 'Giảm 10%, tối đa 50.000đ',
        percent: 10,
        amount: 50_000,
        min_subtotal: 100_000,
      },
      {
        ...voucher,
        code: 'DUYNHAT',
        title: 'Giảm 25.000đ cho người nhanh nhất',
        amount: 25_000,
        max_uses: 1,
      },
      { ...voucher, code: 'HETHAN', title: 'Giảm 30.000đ', amount: 30_000, expires_at: now - DAY },
    ])
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Everybody has a voucher and a gift code, which end in the last six digits of their phone. */
export async function addCustomerSamples(persona: string, customer: Customer, context: Context) {
  const { db, now } = context;
  const { id: customer_id, fullname, phone } = customer;
  const serial = phone.slice(-6);
  await db
    .insertInto('promotions')
    .values({
      ...voucher,
      code: `TANG${serial}`,
      title: 'Phiếu giảm 20.000đ',
      amount: 20_000,
      customer_id,
      expires_at: now + 365 * DAY,
    })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  await db
    .insertInto('gifts')
    .values({ code: `TV${serial}`, title: 'Gói phim 1 tháng' })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  if (persona !== 'shopper') return;
  const { address } = await sampleAddress(context);
  await db.insertInto('delivery_addresses').values({ customer_id, fullname, phone, address }).execute();
}
