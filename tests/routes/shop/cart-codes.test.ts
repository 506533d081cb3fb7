import { screen } from '@testing-library/preact';
import { describe, expect, test } from 'vitest';
import { refused, unreachable } from '../../support/fake-api';
import { dialogText, pass, tap, type } from '../../support/open-page';
import { closeWebView, lines, openCart, quoteOf, store } from './cart-steps';

describe('codes', () => {
  const WORTH = { '': 0, KEM: 5_000, TOT: 20_000, HON: 25_000 };
  const chosen = (voucher_code) => ({ codes: { promotion_code: '', voucher_code } });

  /** A server with one cart for all of the customer's devices, and one voucher on it. */
  async function openWith(voucher) {
    const server = { voucher, isReachable: true };
    const quote = () =>
      server.isReachable
        ? quoteOf(lines({ tra: 1 }), { voucher_code: server.voucher, discount: WORTH[server.voucher] })
        : unreachable();
    function apply({ data: { promotion_code: code, type_promotion } }) {
      if (!(code in WORTH)) return refused(`Quý khách đã dùng mã ${code}.`);
      if (server.isReachable && (code || type_promotion === 'voucher')) server.voucher = code;
      return quote();
    }
    const { api } = await openCart({ update: quote, 'apply-promotion-value': apply });
    async function orderedWith() {
      await tap(/^Đặt hàng/);
      return [api.named('create')[0].data.voucher_code, server.voucher];
    }
    return { server, orderedWith };
  }
  async function enter(code) {
    await tap(/^Mã ưu đãi/);
    await type('Nhập mã', code);
    await tap('Áp dụng');
  }

  test.each([
    ['of a cart that was emptied do not pass to the next', { order_id: '' }, 'TOT', ''],
    ['that another device took off come back', chosen('TOT'), '', 'TOT'],
    ['that another device changed come back', chosen('TOT'), 'KEM', 'TOT'],
    ["of another device's cart are not used", chosen(''), 'TOT', ''],
    ['that an earlier release left to the server stay', {}, 'TOT', 'TOT'],
  ])('%s', async (_name, cart, onServer, used) => {
    store('a', { tra: 1 }, cart);
    expect(await (await openWith(onServer)).orderedWith()).toEqual([used, used]);
  });

  test('that another device has spent say so, until they are taken off', async () => {
    store('a', { tra: 1 }, chosen('HET'));
    const { orderedWith } = await openWith('KEM');
    expect(screen.getByText('Quý khách đã dùng mã HET.')).toBeTruthy();
    await tap(/^Mã ưu đãi/);
    await tap('Bỏ mã đang dùng');
    expect([screen.queryByText(/HET/), await orderedWith()]).toEqual([null, ['', '']]);
  });

  test.each([
    ['a worse voucher is asked about, and the better one kept', 'KEM', 'Giữ mã cũ', 'TOT'],
    ['a worse voucher can be chosen all the same', 'KEM', 'Dùng mã mới', 'KEM'],
    ['a better voucher needs no question', 'HON', undefined, 'HON'],
  ])('%s', async (_name, code, answer, used) => {
    store('a', { tra: 1 });
    const { orderedWith } = await openWith('TOT');
    await enter(code);
    if (answer) {
      expect(dialogText()).toContain('không dùng chung được với mã TOT, và giảm ít hơn 15.000đ');
      await tap(answer);
    }
    expect(await orderedWith()).toEqual([used, used]);
  });

  test.each(['the answer is given offline', 'the web view closes on the question'])(
    'the better voucher stays when %s',
    async (how) => {
      store('a', { tra: 1 });
      const { server } = await openWith('TOT');
      await enter('KEM');
      server.isReachable = false;
      await (how.includes('offline') ? tap('Giữ mã cũ') : pass());
      await closeWebView();
      expect(await (await openWith(server.voucher)).orderedWith()).toEqual(['TOT', 'TOT']);
    },
  );
});
