import { expect } from '@playwright/test';
import type { App } from './app';
import { dialog, press, tap, textbox, type Scope } from './steps';

export const EMAIL = 'khach-mau@example.com';

export const phoneField = (scope: Scope) => textbox(scope, 'Số điện thoại sử dụng dịch vụ');
export const emailField = (scope: Scope) => textbox(scope, 'Email nhận thông tin dịch vụ');
export const nameField = (scope: Scope) => textbox(scope, 'Họ tên khách hàng');
export const houseField = (scope: Scope) => textbox(scope, 'Số nhà');
export const plan = (scope: Scope, months: number) =>
  scope.getByRole('radio', { name: new RegExp(`^${months} tháng`) });
export const successSheet = (scope: Scope) => dialog(scope, 'Đơn hàng hoàn tất!');

export async function choosePackage(scope: Scope, devices: number) {
  await tap(scope, /^Gói dịch vụ:/);
  await press(scope.getByRole('radio', { name: `Safe Go ${devices} thiết bị` }), scope);
}

/** Differs from every default, so that a form which was reset cannot pass for one which was kept. */
export async function fillForm(scope: Scope) {
  await emailField(scope).fill(EMAIL);
  await press(plan(scope, 6), scope);
}

export async function expectFormKept(scope: Scope) {
  await expect(emailField(scope)).toHaveValue(EMAIL);
  await expect(plan(scope, 6)).toBeChecked();
}

export async function pickPlace(scope: Scope, level: string, search: string, name: string) {
  await tap(scope, new RegExp(`^${level}:`));
  await dialog(scope).getByRole('searchbox').fill(search);
  await press(dialog(scope).getByRole('radio', { name }), scope);
}

export async function fillAddress(scope: Scope) {
  await pickPlace(scope, 'Tỉnh / Thành', 'ha noi', 'Hà Nội');
  await expect(scope.getByRole('button', { name: /^Quận \/ Huyện:/ })).toBeHidden();
  await pickPlace(scope, 'Phường / Xã', 'phuong ba dinh', 'Phường Ba Đình');
  await pickPlace(scope, 'Đường', 'mau mot', 'Đường Mẫu Một');
  await houseField(scope).fill('Số 5, ngõ 12');
}

/** The orders as the server lists them on the history screen, newest first. */
export const orderCards = (scope: Scope) => scope.locator('main section');

/** From the success sheet to the history, which must hold exactly `orders` orders, the newest of them paid. */
export async function trackOrder({ page }: App, price: string, orders = 1) {
  await expect(successSheet(page)).toContainText(price);
  const code = await successSheet(page)
    .getByRole('button', { name: /^Sao chép/ })
    .innerText();
  await tap(page, 'Theo dõi đơn hàng');
  await expect(page).toHaveTitle('Lịch sử đơn hàng');
  await expect(orderCards(page)).toHaveCount(orders);
  for (const text of [code, price, 'Thành công']) await expect(orderCards(page).first()).toContainText(text);
}
