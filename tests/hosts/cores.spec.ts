import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { BrowserContext, Page } from '@playwright/test';
import { parse } from 'acorn';
import { CORE_NAMES } from '../../tools/host-cores.mjs';
import { expect, test as base } from '../journeys/support/fixtures';
import { walkHostCheck } from '../journeys/support/host-check-steps';
import { successSheet } from '../journeys/support/purchase-steps';
import { button, dialog, tap } from '../journeys/support/steps';
import { startPhone, type Phone, type PhoneOptions } from './phone';

const test = base.extend<{ core: 'kotlin' | 'dart'; start: (options?: PhoneOptions) => Promise<Phone> }>({
  core: ['kotlin', { option: true }],
  start: async ({ core, context, server }, use) => {
    let phone: Phone | undefined;
    await use(async (options = {}) => (phone = await startPhone(core, context, server, options)));
    phone?.stop();
  },
});

async function order(page: Page) {
  await tap(page, 'Đăng ký ngay');
  await tap(page, 'Xác nhận');
}

/** In the system's browser, which knows nothing of the app. */
async function payAtGateway(context: BrowserContext, phone: Phone, gateway: string, choice = 'Thanh toán') {
  await phone.choose(gateway);
  const browser = await context.newPage();
  await browser.goto(await phone.opened(/^http/));
  await expect(browser.getByRole('heading')).toContainText(gateway);
  await button(browser, choice).click();
  await expect(browser).toHaveURL(/payments\/return/);
  await browser.close();
}

for (const core of CORE_NAMES) {
  test.describe(core, () => {
    test.use({ core });

    for (const [version, gateway] of [
      ['9.1.0', 'VNPay'],
      ['1.0.0', 'MoMo'],
    ]) {
      test(`an app numbered ${version} sells through ${gateway}, after a cancellation`, async ({
        start,
        context,
      }) => {
        const phone = await start({ version, fullname: `Khách "Mẫu"\u2028O'Một` });
        const page = await phone.open('{buy}/home');
        await order(page);
        expect(await phone.choose(null)).toBe('Thanh toán 150.000đ bằng');
        await tap(page, 'Xác nhận');
        await payAtGateway(context, phone, gateway);
        phone.tell('resumed');
        await expect(successSheet(page)).toContainText('150.000đ');

        const scripts = phone.asked('evaluate').flat() as string[];
        expect(scripts.join()).toContain(String.raw`\u2028O'Một`);
        // The grammar of Chromium 56, in which a raw U+2028 ends a string.
        for (const script of scripts) parse(script, { ecmaVersion: 2016 });
        expect(scripts.join()).toContain('paymentV2');
        expect(scripts.join()).not.toContain('trackingHiToken');
      });
    }

    test('a purchase outlives an expired token and a renderer that dies at the bank', async ({
      start,
      context,
      server,
    }) => {
      const phone = await start({ consent: true });
      await order(await phone.open('{buy}/home'));
      await expect.poll(() => phone.asked('choose')).toHaveLength(1);
      await server.sandbox.expire({ customerId: phone.customer.customerId, token: 'app' });
      await payAtGateway(context, phone, 'VNPay');
      const page = await phone.nextWebView('rendererDied');
      phone.tell('resumed');
      await expect(successSheet(page)).toContainText('150.000đ');
      await expect.poll(() => server.sandbox.telemetry(phone.customer.customerId)).not.toEqual([]);
    });

    test('a customer who cancels at the gateway can order again, with no question', async ({
      start,
      context,
    }) => {
      const phone = await start();
      const page = await phone.open('{buy}/home');
      await order(page);
      await payAtGateway(context, phone, 'VNPay', 'Huỷ');
      phone.tell('resumed');
      await expect(page.getByText('Thanh toán chưa hoàn tất')).toBeVisible();
      await tap(page, 'Xác nhận');
      expect(await phone.choose(null)).toContain('150.000đ');
    });

    test("says the server's refusal, and claims no failure for an order that is paid", async ({
      start,
      server,
    }) => {
      const phone = await start();
      const page = await phone.open('{buy}/home');
      const placed = page.waitForResponse((answer) =>
        /create_sa_order/.test(answer.request().postData() ?? ''),
      );
      await order(page);
      await server.sandbox.settle({
        orderId: (await (await placed).json()).detail.order_id,
        outcome: 'SUCCESS',
      });
      await phone.choose('MoMo');
      expect(await phone.choose(null)).toBe('Đơn hàng này đã được thanh toán.');
      await expect(successSheet(page)).toBeVisible();
      expect(phone.asked('evaluate').join()).not.toContain('status_type');
    });

    for (const hasMomo of [true, false]) {
      test(`MoMo's app ${hasMomo ? 'takes the payment' : 'is missing, so its page opens'}`, async ({
        start,
        server,
      }) => {
        const detail = { pay_url: 'https://momo.example/pay', deeplink: 'momo://app?action=pay' };
        const api = createServer((_, response) => response.end(JSON.stringify({ status: 1, detail })));
        await once(api.listen(0, '127.0.0.1').unref(), 'listening');
        const phone = await start({
          hasMomo,
          startUrl: `http://127.0.0.1:${(api.address() as AddressInfo).port}/`,
        });
        phone.tell('receive', '{"id":"1","type":"paymentV2"}', `${server.origin}/shop`);
        await phone.choose('MoMo');
        await phone.opened(hasMomo ? /^momo:/ : /^https:/);
        await expect
          .poll(() => (phone.tell('resumed'), phone.asked('evaluate').join()))
          .toContain('visibilitychange');
        expect(phone.asked('openOutside').flat()).toEqual(
          hasMomo ? [detail.deeplink] : [detail.deeplink, detail.pay_url],
        );
        api.close();
      });
    }

    test("the app's link leaves a payer on the waiting page, and otherwise opens its route", async ({
      start,
      context,
      server,
    }) => {
      const phone = await start();
      const page = await phone.open('{buy}/home');
      await order(page);
      await payAtGateway(context, phone, 'VNPay');
      phone.tell('followLink', '/contact');
      await expect(successSheet(page)).toContainText('150.000đ');
      await expect(await phone.nextWebView('followLink', '/contact')).toHaveURL(/\/contact$/);
      await expect(await phone.nextWebView('consentChanged')).toHaveURL(/\/contact$/);
      await phone.nextWebView('followLink', '@localhost/');
      expect(phone.asked('load').at(-1)).toEqual([`${server.origin}/@localhost/`]);
    });

    test('takes a payment in v1', async ({ start, server }) => {
      const phone = await start();
      const message = { action: 'payment', data: { trans_id: 'T1', total_amount: 5000 } };
      phone.tell('receive', JSON.stringify(message), `${server.origin}/shop`);
      expect(await phone.choose(null)).toBe('Thanh toán 5.000đ bằng');
      await expect.poll(() => phone.asked('evaluate').join()).toMatch(/"payment".*"T1"|"T1".*"payment"/);
    });

    test('passes /host-check', async ({ start }) => {
      const phone = await start();
      const page = await phone.open('/host-check');
      const result = await walkHostCheck(page, {
        back: async () => phone.tell('back'),
        cancelPayment: () => phone.choose(null),
        async download() {
          await page.getByText('Download a file').click();
          await phone.opened(/manifest\.json$/);
        },
        async dial() {
          phone.tell('allows', await page.getByRole('link').getAttribute('href'));
          await phone.opened(/^tel:19000000$/);
        },
      });
      expect(result).toBe('15 passed, 0 failed, 0 untried');
      expect(phone.asked('clearHttpCache')).toHaveLength(1);
    });

    test('back leaves a failed load, and a retry shows the page, whose back closes its sheet', async ({
      start,
      context,
    }) => {
      const phone = await start();
      await context.setOffline(true);
      await phone.open('{buy}/home');
      phone.tell('back');
      await expect.poll(() => phone.asked('leave')).toEqual([[false]]);
      await context.setOffline(false);
      const [page] = await Promise.all([phone.nextWebView(), phone.choose('Thử lại')]);
      await tap(page, 'Đăng ký ngay');
      await tap(page, /^Gói dịch vụ:/);
      await expect(dialog(page)).toBeVisible();
      phone.tell('back');
      await expect(dialog(page)).toBeHidden();
      expect(phone.asked('leave')).toHaveLength(1);
    });

    test('reveals a preloaded page, and asks before a third new renderer', async ({ start }) => {
      const phone = await start();
      const page = await phone.open('/preload');
      await page.waitForLoadState();
      phone.tell('announceToken', '/contact');
      await expect(page.getByText('Gọi tổng đài')).toBeVisible();
      await phone.nextWebView('rendererDied');
      await expect(await phone.nextWebView('rendererDied')).toHaveURL(/\/contact$/);
      phone.tell('rendererDied');
      expect(await phone.choose(null)).toContain('Không tải được trang');
      await expect.poll(() => phone.asked('leave')).toEqual([[false]]);
    });

    test('hears its own origin alone, outlives junk, and fails what it does not know', async ({
      start,
      server,
    }) => {
      const phone = await start();
      const own = `${server.origin}/shop`;
      const lookalike = `${server.origin}0/shop`;
      phone.tell('receive', '{"id":"1","type":"getToken"}', lookalike);
      for (const junk of ['', '{', '[]', 'null']) phone.tell('receive', junk, own);
      phone.tell('receive', '{"id":"2","type":"scanCode","metaData":"{"}', own);
      for (const url of [own, lookalike, 'javascript:1', 'file:///photo.jpg']) phone.tell('allows', url);
      await expect
        .poll(() => phone.asked('allowed').map(([, allowed]) => allowed))
        .toEqual([true, false, false, false]);
      expect(phone.asked('openOutside')).toEqual([[lookalike]]);
      await expect
        .poll(() => phone.asked('evaluate'))
        .toEqual([[expect.stringMatching(/"id":"2".*"status":0/)]]);
    });
  });
}
