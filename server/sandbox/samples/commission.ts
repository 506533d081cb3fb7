import type { OfferKind } from '../../../src/contract/commission';
import { DAY, HOUR } from '../../platform/clock';
import { randomCode } from '../../platform/codes';
import type { Customer } from '../../platform/database/tables';
import type { Context } from '../../platform/services';
import { creditReferrer, reverseReferral } from '../../features/commission/referrals';

const OFFERS: [id: string, kind: OfferKind, codes: number, title: string, description: string][] = [
  [
    'ca-phe',
    'affiliate',
    200,
    'Giảm 20% tại Cà Phê Mẫu',
    'Cho hóa đơn từ 80.000đ. Đưa mã cho thu ngân khi thanh toán.',
  ],
  [
    'nha-sach',
    'affiliate',
    200,
    'Giảm 30.000đ tại Nhà Sách Mẫu',
    'Cho sách và đồ dùng học tập, với hóa đơn từ 150.000đ.',
  ],
  ['rap-phim', 'affiliate', 0, 'Mua 1 tặng 1 vé Rạp Phim Mẫu', 'Cho các suất chiếu từ thứ Hai đến thứ Năm.'],
  [
    'hoa-don',
    'wallet',
    200,
    'Hoàn 15.000đ khi trả hóa đơn',
    'Nhập mã trong ví điện tử khi trả hóa đơn từ 200.000đ.',
  ],
  [
    'nap-tien',
    'wallet',
    200,
    'Giảm 10.000đ khi nạp điện thoại',
    'Nhập mã trong ví điện tử khi nạp từ 50.000đ.',
  ],
];

export async function addSampleOffers({ db, now, settings }: Context) {
  for (const [id, kind, count, title, description] of OFFERS) {
    const link = id === 'nha-sach' ? `/${settings.names.shop}?collection=csgiaoduc` : '';
    await db
      .insertInto('offers')
      .values({ id, kind, title, description, link, ends_at: now + 1000 * DAY })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    const codes = Array.from({ length: count }, () => ({ offer_id: id, code: randomCode('MAU', 7) }));
    if (count) await db.insertInto('offer_codes').values(codes).execute();
  }
}

/** More than a page of orders over three months, one of them cancelled. */
export async function addSampleEarnings(persona: string, { id }: Customer, context: Context) {
  if (persona !== 'collaborator') return;
  for (let age = 23; age >= 0; age--) {
    const then = { ...context, now: context.now - age * 77 * HOUR };
    const orderCode = randomCode('MAU', 7);
    await creditReferrer(then, {
      referrerId: id,
      buyerId: id,
      orderCode,
      total: 190_000 + (age % 5) * 150_000,
    });
    if (age === 2) await reverseReferral(then, orderCode);
  }
}
