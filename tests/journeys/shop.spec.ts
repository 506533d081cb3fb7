import type { Page } from '@playwright/test';
import { openApp as openOn, type App } from './support/app';
import { expect, test } from './support/fixtures';
import { fillAddress } from './support/purchase-steps';
import {
  buyNow,
  enterCode,
  followOrder,
  orderButton,
  payOnDelivery,
  useOwnVoucher,
} from './support/shop-steps';
import { button, dialog, press, tap, textbox } from './support/steps';

const SHOPPER = { persona: 'shopper', path: null };
const main = (page: Page) => page.getByRole('main');
const tiles = (page: Page) => page.locator('.shop-grid a');

async function expectSlip(page: Page, code: string, ...texts: (string | RegExp)[]) {
  await tap(page, 'Xem phiếu giao hàng');
  await expect(page).toHaveURL(new RegExp(`/billing/${code}`));
  for (const text of [code, ...texts]) await expect(page.locator('body')).toContainText(text);
}

async function expectHistory(app: App, ...orders: RegExp[]) {
  await app.goto('/{shop}/history');
  await expect(main(app.page).locator('a.card')).toHaveText(orders);
}

test('an order with a voucher, a new address and an invoice, paid in the app, through to its slip', async ({
  openApp,
  page,
}) => {
  const app = await openApp({ path: '/{shop}' });
  await page.getByRole('searchbox').fill('CA PHE SUA DA');
  await expect(tiles(page)).toHaveText([/Cà phê sữa đá/]);
  await press(tiles(page));
  await tap(page, 'Thêm vào giỏ');
  await tap(page, 'Giỏ hàng (1)');
  await tap(page, 'Thêm Cà phê sữa đá');
  await press(orderButton(page, '73.000đ'));
  await expect(page.getByRole('alert')).toHaveText('Vui lòng nhập địa chỉ nhận hàng');

  await tap(page, /^Địa chỉ nhận hàng/);
  await fillAddress(page);
  await tap(page, 'Lưu địa chỉ');
  await expect(page.getByRole('radio', { name: /Số 5, ngõ 12/ })).toBeChecked();
  await useOwnVoucher(page);
  await press(page.getByRole('checkbox'));
  await textbox(page, 'Tên công ty').fill('Công ty Mẫu & Con');
  await textbox(page, 'Mã số thuế').fill('0100 000 003-001');
  await textbox(page, 'Địa chỉ công ty').fill('Số 1, Đường Mẫu Một');
  await textbox(page, 'Email nhận hóa đơn').fill('ke-toan@example.com');
  await page.reload();
  await orderButton(page, '53.000đ').dblclick();
  await app.pay();

  const code = await followOrder(page);
  expect(app.sent('paymentV2')).toMatchObject([
    { data: { total_payment: 53_000, voucher_discount: 20_000 } },
  ]);
  await expect(main(page)).toContainText(/Công ty Mẫu & Con.*0100000003-001/);
  await expectSlip(
    page,
    code,
    'Cà phê sữa đá',
    'Số 5, ngõ 12',
    /58\.000đ.*-20\.000đ.*53\.000đ/,
    /người nhận\D*0đ/i,
  );
  await expectHistory(app, /Đã xác nhận.*53\.000đ/);
  await app.goto('/{shop}/cart');
  await expect(main(page)).toContainText('Giỏ hàng đang trống');
});

test('an order with a voucher and a promotion, paid on delivery, through to its slip', async ({
  openApp,
  page,
}) => {
  const app = await openApp(SHOPPER);
  await buyNow(app, 'sua-rua-mat');
  await useOwnVoucher(page);
  await enterCode(page, 'Mã ưu đãi', ' giam 10 ');
  await payOnDelivery(page);
  await textbox(page, 'Ghi chú').fill('Gọi trước <b>10 phút</b>');
  await orderButton(page, '117.500đ').dblclick();
  await expectSlip(page, await followOrder(page), 'Gọi trước <b>10 phút</b>', /người nhận\D*117\.500đ/i);
  expect(app.sent('paymentV2')).toEqual([]);
  await expectHistory(app, /Đã xác nhận.*117\.500đ/);
});

test('a refused code says why, and leaves the cart and what was typed', async ({ openApp, page }) => {
  await buyNow(await openApp(SHOPPER), 'ca-phe-sua');
  for (const [sheet, code, message] of [
    ['Mã ưu đãi', 'HETHAN', 'Mã HETHAN đã hết hạn.'],
    ['Mã ưu đãi', 'giam10', 'Mã GIAM10 chỉ áp dụng cho đơn từ 100.000đ.'],
    ['Mã giới thiệu', 'KHONGCO', 'Mã giới thiệu không tồn tại.'],
  ] as const) {
    await enterCode(page, sheet, code);
    await expect(dialog(page, 'Thông báo')).toContainText(message);
    await tap(page, 'Đã hiểu');
    await expect(textbox(page, 'Nhập mã')).toHaveValue(code);
    await tap(page, 'Đóng');
  }
  await expect(orderButton(page, '44.000đ')).toBeEnabled();
});

test('an item that sells out during checkout is named, and the rest can still be ordered', async ({
  openApp,
  ownServer,
  page,
  browser,
}) => {
  const server = await ownServer();
  const app = await openApp({ ...SHOPPER, server });
  await buyNow(app, 'nuoc-rua-tay');
  await buyNow(app, 'tui-vai');

  const otherPhone = await browser.newContext();
  const rival = await openOn(await otherPhone.newPage(), server, SHOPPER);
  await buyNow(rival, 'tui-vai');
  await button(rival.page, 'Thêm Túi vải đi chợ').click({ clickCount: 2 });
  await press(orderButton(rival.page, '292.000đ'));
  await rival.nativeScreen('payment');
  await otherPhone.close();

  await press(orderButton(page, '159.000đ'));
  await expect(dialog(page)).toContainText('“Túi vải đi chợ” đã hết hàng.');
  await tap(page, 'Đã hiểu');
  await expect(main(page)).toContainText(/Nước rửa tay.*Túi vải đi chợ Hết hàng/);
  await tap(page, 'Xóa Túi vải đi chợ');
  await press(orderButton(page, '70.000đ'));
  await app.pay();
  await followOrder(page);
});

test('a failed payment leaves the cart and its voucher for another try', async ({ openApp, page }) => {
  const app = await openApp({ ...SHOPPER, version: '7.4.10' });
  await buyNow(app, 'pho-bo');
  await useOwnVoucher(page);
  await press(orderButton(page, '50.000đ'));
  await app.failPayment();
  await expect(page.getByText('Thanh toán chưa hoàn tất. Quý khách có thể thử lại.')).toBeVisible();
  await expect(main(page)).toContainText('Phở bò tái');
  await press(orderButton(page, '50.000đ'));
  await app.cancelPayment();
  await payOnDelivery(page);
  await press(orderButton(page, '50.000đ'));
  await followOrder(page);
  await app.goto('/{shop}/history');
  await expect(page.getByText('Đã xác nhận')).toHaveCount(1);
  await expect(page.getByText('Chờ thanh toán')).toHaveCount(0);
});

test('cash on delivery waits for a payment that the bank has yet to confirm', async ({ openApp, page }) => {
  const app = await openApp(SHOPPER);
  await buyNow(app, 'pho-bo');
  await press(orderButton(page));
  const settle = await app.payLate();
  await tap(dialog(page, 'Đang xử lý'), 'Đóng');
  await payOnDelivery(page);
  await press(orderButton(page));
  await expect(dialog(page, 'Đang xử lý')).toContainText('không thanh toán lại');
  await settle();
  await followOrder(page);
  expect(app.api.calls('cod')).toEqual([]);
});

test('an order whose answer was lost is found after a reload, not placed again', async ({
  openApp,
  page,
}) => {
  const app = await openApp(SHOPPER);
  await buyNow(app, 'pho-bo');
  await app.api.intercept('cod', (route) => route.fetch().then(() => route.abort()));
  await payOnDelivery(page);
  await press(orderButton(page));
  await expect(button(page, 'Thử lại')).toBeVisible();
  await page.reload();
  await expect(page).toHaveTitle('Chi tiết đơn hàng');
  await expectHistory(app, /Đã xác nhận/);
  await app.goto('/{shop}');
  await expect(button(page, 'Giỏ hàng (0)')).toBeVisible();
});

test('each merchant has a cart, which survives going home', async ({ openApp, page }) => {
  const app = await openApp(SHOPPER);
  await buyNow(app, 'pho-bo');
  await buyNow(app, 'vali-keo');
  await app.goto('/{shop}');
  await tap(page, 'Quay lại');
  await app.nativeScreen('closed');

  const again = await openApp({ customer: app.customer, path: '/{shop}' });
  await tap(again.page, 'Giỏ hàng (2)');
  await expect(orderButton(again.page, '815.000đ')).toBeEnabled();
  await tap(again.page, 'Quán Mẫu');
  await expect(orderButton(again.page, '70.000đ')).toBeEnabled();
});

test('the grid is paged and filtered, and back finds it as it was', async ({ openApp, page }) => {
  await openApp({ path: '/{shop}' });
  await expect(tiles(page)).toHaveCount(20);
  await tap(page, 'Xem thêm');
  await expect(tiles(page)).toHaveCount(22);
  await tap(page, 'Lọc theo danh mục');
  await press(page.getByRole('radio', { name: 'Du lịch' }));
  await expect(tiles(page)).toHaveText([/Vali kéo/, /Vali mini.*Hết hàng/]);
  await press(tiles(page).first());
  await expect(button(page, 'Mua ngay')).toBeVisible();
  await tap(page, 'Quay lại');
  await expect(tiles(page)).toHaveCount(2);
  await tap(page, 'Mở danh mục');
  await tap(page, 'Dịch vụ IT');
  await expect(tiles(page)).toHaveText([/Lắp Wi-Fi/, /Cài đặt máy tính/]);
});

test('a TV package comes as a gift code to activate, and game credit goes to an account', async ({
  openApp,
  page,
}) => {
  const app = await openApp({ path: null });
  await buyNow(app, 'goi-phim');
  await press(orderButton(page, '66.000đ'));
  await app.pay();
  await followOrder(page);
  await tap(page, 'Kích hoạt');
  await tap(dialog(page), 'Kích hoạt');
  await expect(dialog(page, 'Thông báo')).toContainText('Đã kích hoạt Gói phim 1 tháng');
  await tap(page, 'Đã hiểu');
  await expect(button(page, 'Đã kích hoạt')).toBeDisabled();

  await buyNow(app, 'nap-100-xu');
  await useOwnVoucher(page);
  await textbox(page, 'Tài khoản trò chơi').fill('nguoi_choi_mau');
  await press(orderButton(page, '0đ'));
  await followOrder(page);
  await expect(main(page)).toContainText('nguoi_choi_mau');
  expect(app.sent('paymentV2')).toHaveLength(1);
});
