// `TextField` props for what both the purchase module and the static service pages ask for.
import { email, phone } from './contact-kinds';
import { fullName } from './text-kinds';

export const accountPhone = {
  label: 'Số điện thoại sử dụng dịch vụ',
  required: true,
  kind: phone,
  placeholder: 'Nhập số điện thoại',
};

export const accountEmail = { kind: email, placeholder: 'Nhập email (không bắt buộc)' };

export const invoiceName = {
  label: 'Họ tên khách hàng',
  required: true,
  kind: fullName,
  placeholder: 'Nhập họ và tên',
};
