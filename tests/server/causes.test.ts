import { beforeAll, describe, expect, test } from 'vitest';
import { referralCodeOf } from '../../server/features/commission/referrals';
import { totalsOf } from '../../server/features/commission/wallet';
import { formatIsoDate } from '../../src/contract/rules/dates';
import { JOBS, payThrough } from './gateway-steps';
import { useApi } from './harness';
import { passMinutes } from './orders';
import { eventsAbout, noticesOf, saleOn } from './refund-steps';
import { paths, shopOn } from './shop-steps';
import { staffOn } from './staff-steps';

const api = useApi();
const { addProduct, cartOf } = shopOn(api);
let staff;
beforeAll(async () => void (staff = await staffOn(api)));

const setStock = (id, stock) => api.db.updateTable('products').set({ stock }).where('id', '=', id).execute();
const inQueue = async (code) =>
  (await staff.get('review', { page_size: 100 })).items.find(({ order_code }) => order_code === code);

describe('saying why', () => {
  test('a cancelled order reads as cancelled, and money that comes for it cannot be delivered', async () => {
    const { me, open, find } = await cartOf(await addProduct());
    const id = await open();
    const { id: code } = await find(id);
    await me.event(paths.order, 'cancel', { order_code: code });
    expect(await find(id)).toMatchObject({ state: 'EXPIRED', reason: 'cancelled' });
    await api.pay(id);
    expect(await find(id)).toMatchObject({ state: 'REVIEW', reason: 'cancelled' });
    expect((await noticesOf(api, me))[0]).toContain('Quý khách đã hủy đơn');
    const charge = await inQueue(code);
    expect(charge).toMatchObject({ cause: 'cancelled', can_deliver: false });
    expect((await staff.ask('deliver', { ...charge, reason: 'x' })).msg).toContain('chỉ có thể hoàn');
    expect((await staff.get('orders', { customer_id: me.customerId })).items[0]).toMatchObject({
      code,
      cause: 'cancelled',
    });
    expect((await staff.get('order', { code })).timeline.at(-1).detail).toContain('Khách đã hủy đơn');
  });

  test('a sold-out order can be delivered only once there is stock, and its timeline keeps the cause', async () => {
    const product = await addProduct({ stock: 1 });
    const { me, open, find } = await cartOf(product);
    const id = await open();
    await setStock(product, 0);
    await api.pay(id);
    const { id: code, reason } = await find(id);
    expect([reason, await inQueue(code)]).toMatchObject([
      'sold_out',
      { cause: 'sold_out', can_deliver: false },
    ]);
    expect((await noticesOf(api, me))[0]).toContain('sản phẩm đã hết hàng');
    await setStock(product, 1);
    const charge = await inQueue(code);
    expect(charge.can_deliver).toBe(true);
    await staff.get('deliver', { ...charge, reason: 'Hàng đã về' });
    expect((await find(id)).reason).toBeUndefined();
    expect((await staff.get('order', { code })).timeline.map(({ detail }) => detail).join()).toContain(
      'Hết hàng',
    );
  });

  test('a refund that its gateway refuses says so in the queue and to the customer', async () => {
    const { me, open, find } = await cartOf(await addProduct());
    const id = await open();
    await payThrough(api, me, id, 'momo', { refund: 'fails' });
    const { id: code } = await find(id);
    await staff.fulfil(code, 'cancelled');
    for (let round = 0; round < 3; round++) await api.work(...JOBS).then(() => passMinutes(api, 1));
    expect(await inQueue(code)).toMatchObject({ cause: 'taken_back', refund: 'failed', can_deliver: false });
    expect((await noticesOf(api, me))[0]).toMatch(/^Chưa hoàn được tiền/);
  });
});

describe('correcting a slip', () => {
  test('a delivery that did not happen leaves no cash and no commission, and can still happen', async () => {
    const referrer = await api.signIn();
    const referral_code = await referralCodeOf(api.db, referrer.customerId);
    const { me, code, names } = await saleOn(api, { gateway: 'cash', referral_code });
    async function standing() {
      const day = formatIsoDate((await staff.get('order', { code })).order.created_at);
      const { received, cash_due } = (await staff.get('takings', { from: day, to: day })).rows.find(
        ({ product }) => product === names[1],
      );
      return [received, cash_due, (await totalsOf(api.db, referrer.customerId)).balance];
    }
    await staff.fulfil(code, 'packed', 'shipped', 'delivered');
    const undo = { code, reason: 'Bấm nhầm' };
    expect((await (await staffOn(api, 'support')).ask('correct-parcel', undo)).http).toBe(403);
    expect(await staff.twice('correct-parcel', undo)).toBe(1);
    expect(await standing()).toEqual([0, 48_571, 0]);
    expect((await me.event(paths.order, 'get', { order_code: code })).detail).toMatchObject({
      fulfilment: 'shipped',
      steps: [{ step: 'packed' }, { step: 'shipped' }],
    });
    expect(await eventsAbout(api, code, 'order.corrected')).toMatchObject([{ step: 'shipped' }]);
    expect((await staff.get('order', { code })).timeline.map(({ detail }) => detail)).toContain(
      'Chưa giao hàng, chưa thu 355.000đ · Bấm nhầm',
    );
    await staff.fulfil(code, 'delivered');
    expect(await standing()).toEqual([48_571, 0, 17_000]);
    await staff.fulfil(code, 'returned');
    expect((await standing())[2]).toBe(0);
  });

  test('a tracking code is corrected for staff, the customer and the operator', async () => {
    const { me, code } = await saleOn(api, { gateway: 'cash' });
    const correction = { code, tracking_code: 'VD-DUNG', reason: 'Gõ nhầm' };
    expect((await staff.ask('correct-parcel', correction)).status).toBe(0);
    await staff.fulfil(code, 'packed', 'shipped');
    expect(await (await staffOn(api, 'support')).twice('correct-parcel', correction)).toBe(1);
    expect((await staff.orderOf('VD-DUNG')).timeline.map(({ detail }) => detail)).toContain(
      `Mã vận đơn: VD-${code} → VD-DUNG · Gõ nhầm`,
    );
    expect((await noticesOf(api, me))[0]).toContain('VD-DUNG');
    expect(await eventsAbout(api, code, 'order.corrected')).toMatchObject([{ tracking_code: 'VD-DUNG' }]);
  });
});
