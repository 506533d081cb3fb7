import { screen } from '@testing-library/preact';
import { describe, expect, test } from 'vitest';
import { inTurn, ok, refused, silence, unreachable } from '../../support/fake-api';
import { address, dialogText, tap } from '../../support/open-page';
import { BOOK, closeWebView, lines, NO_OFFERS, openCart, priced, quoteOf, store, stored } from './cart-steps';

describe("when the server knows an order under the cart's id", () => {
  const update = (call) =>
    call.data.order_id === 'GH1'
      ? quoteOf(lines({ tra: 1 }), { order_code: 'DH1' })
      : priced({ order_id: 'GH2' })(call);

  test("another device's order leaves a different cart whole", async () => {
    store('a', { tra: 1, vo: 1 });
    await openCart({ update });
    expect([address(), stored('a')]).toMatchObject([
      '/shop/cart',
      { order_id: 'GH2', items: lines({ tra: 1, vo: 1 }) },
    ]);
  });

  test("this device's own, whose answer was lost, leaves only what was added since", async () => {
    store('a', { tra: 1 });
    await openCart({ cod: unreachable });
    await tap(/khi nhận hàng/, 'radio');
    await tap(/^Đặt hàng/);
    store('a', { tra: 1, vo: 1 }, { placed: stored('a').placed });
    await openCart({ update });
    expect([address(), stored('a').items]).toEqual(['/shop/history/DH1', lines({ vo: 1 })]);
  });
});

describe('after a cash order whose answer was lost', () => {
  const NO_DOUBLES = { get_info: ok({ phone: '0900000001', capabilities: ['no_doubles'] }) };
  const ASKED = 'có thể đã được ghi nhận';
  async function loseAnswer(answers = {}) {
    store('a', { tra: 2 });
    const page = await openCart({ cod: inTurn(unreachable, silence), ...answers });
    await tap(/khi nhận hàng/, 'radio');
    await tap(/^Đặt hàng/);
    return page;
  }

  test('a lower quantity leads to that order, where the server knows it', async () => {
    const found = quoteOf(lines({ tra: 2 }), { order_code: 'DH1' });
    await loseAnswer({
      ...NO_DOUBLES,
      get: ({ data }) => (data.order_code ? silence() : BOOK),
      update: (call) => (call.data.has_ordered ? found : priced()(call)),
    });
    await tap('Đóng');
    await tap('Bớt tra');
    expect([address(), stored('a')]).toEqual(['/shop/history/DH1', null]);
    expect(screen.getByText(/đặt trước đó đã được ghi nhận/)).toBeTruthy();
    expect(Object.keys(localStorage).join()).not.toContain('unanswered');
  });

  test.each([/khi nhận hàng/, /qua ứng dụng/])(
    'a plain API gets no order %s without a yes',
    async (method) => {
      await loseAnswer();
      await closeWebView();
      const { api } = await openCart({ cod: silence });
      const orders = () => api.named('cod').length + api.named('create').length;
      await tap('Bớt tra');
      await tap(method, 'radio');
      await tap(/^Đặt hàng/);
      expect(dialogText()).toContain(ASKED);
      await tap('Tắt thông báo');
      expect(orders()).toBe(0);
      await tap(/^Đặt hàng/);
      await tap('Vẫn đặt đơn này');
      expect(orders()).toBe(1);
    },
  );

  test.each([
    ['goes out at once where the API makes no doubles', NO_DOUBLES, 2],
    ['is asked about elsewhere', {}, 1],
  ])('a retry %s', async (_name, answers, sent) => {
    const { api } = await loseAnswer(answers);
    await tap('Thử lại');
    expect([api.named('cod').length, dialogText().includes(ASKED)]).toEqual([sent, sent === 1]);
  });

  test('a cart that is started afresh is asked about, and the question leads to the history', async () => {
    await loseAnswer(NO_DOUBLES);
    store('a', { tra: 1 }, { order_id: '' });
    await openCart({ ...NO_DOUBLES, update: priced({ order_id: 'GH2' }), 'get-histories': NO_OFFERS });
    await tap(/^Đặt hàng/);
    await tap('Xem các đơn hàng');
    expect(address()).toBe('/shop/history');
  });

  test('nothing is asked if it was a refusal, or the order was of another customer', async () => {
    localStorage.setItem('unanswered_0900000002_shop_a', '{"subject":"GH0","at":1893430800000}');
    const { api } = await loseAnswer({ cod: refused('Vượt hạn mức') });
    await tap('Đã hiểu');
    await tap(/^Đặt hàng/);
    expect(api.named('cod')).toHaveLength(2);
  });
});
