import { expect, type Page } from '@playwright/test';
import type { App } from './app';
import { button, dialog, press, tap, textbox } from './steps';

export const orderButton = (page: Page, total?: string) =>
  button(page, total ? `Đặt hàng · ${total}` : /^Đặt hàng · /);
export const payOnDelivery = (page: Page) =>
  press(page.getByRole('radio', { name: 'Thanh toán khi nhận hàng' }));

/** From a product's page to its priced cart. */
export async function buyNow(app: App, productId: string) {
  await app.goto(`/{shop}/product/${productId}`);
  await tap(app.page, 'Mua ngay');
  await expect(orderButton(app.page)).toBeEnabled();
}

export async function enterCode(page: Page, sheet: 'Mã ưu đãi' | 'Mã giới thiệu', code: string) {
  await tap(page, new RegExp(`^${sheet}`));
  await textbox(dialog(page, sheet), 'Nhập mã').fill(code);
  await tap(page, 'Áp dụng');
}

/** Takes 20.000đ off. */
export async function useOwnVoucher(page: Page) {
  await tap(page, /^Mã ưu đãi/);
  await tap(page, /^Phiếu giảm 20\.000đ/);
  await expect(page.getByText('-20.000đ')).toBeVisible();
}

/** From the success dialog to the order's details. Gives the order's code. */
export async function followOrder(page: Page) {
  const [code = ''] = /DH\w+/.exec(await dialog(page, 'Đã nhận đơn hàng').innerText()) ?? [];
  await tap(page, 'Theo dõi đơn hàng');
  await expect(button(page, `Sao chép ${code}`)).toBeVisible();
  return code;
}
