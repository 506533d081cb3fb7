import { screen } from '@testing-library/preact';
import { pass, tap } from '../../support/open-page';

export const PHONE = 'Số điện thoại sử dụng dịch vụ';
export const EMAIL = 'Email nhận thông tin dịch vụ';
export const confirmButton = () => screen.getByText('Xác nhận');
export const pageText = () => screen.getByRole('main', { hidden: true }).textContent;
export const packageName = () => screen.getByLabelText(/^Gói dịch vụ:/).textContent;

export async function result(host, fields = { status_type: 'success' }) {
  host.answer(
    host.sent.findLast((message) => /^payment/.test(message.type ?? message.action)),
    { order_id: 'O1', ...fields },
  );
  await pass();
}
export async function choosePackage(name) {
  await tap(/^Gói dịch vụ:/);
  await tap(name, 'radio');
}
