import { formatDateTime } from '../../../src/contract/rules/dates';
import type { Slip } from '../../../src/contract/slip';

const PRODUCTS = [
  'Bộ phát Wi-Fi 6 hai băng tần',
  'Camera trong nhà xoay 360°',
  'Camera ngoài trời chống nước',
  'Thẻ nhớ 64 GB',
  'Ổ cắm thông minh',
  'Bóng đèn thông minh 9 W',
  'Dây mạng 10 m',
];
const GIFTS = ['Túi vải', 'Bình giữ nhiệt', 'Sổ tay', 'Móc khóa', 'Áo mưa', 'Bút bi'];

/** A slip with every optional block, and more products and gifts than are printed. */
export const fullestSlip = (now: number): Slip => ({
  order_id: 'DHMAU00000001',
  t_create: formatDateTime(now),
  sortCode: 'HN-01-A2',
  billCode: 'VD2400000001',
  list_of_products: PRODUCTS.map((product_name, index) => ({
    sku: `SP00${index + 1}`,
    product_name,
    quantity: index ? 1 : 2,
  })),
  list_of_gifts: GIFTS.map((gift_name) => ({ gift_name, amount: 1 })),
  total_number_of_products: PRODUCTS.length + 1,
  note: 'Giao trong giờ hành chính, gọi trước khi đến 15 phút.',
  fullname: 'Khách Mẫu Một',
  phone: '0900000001',
  order_address: 'Số 1, Đường Mẫu Một, Phường Ba Đình, Thành phố Hà Nội',
  total_amount_finish: 4_560_000,
  transport_fee: 30_000,
  total_deposit: 500_000,
  cod_money: 4_060_000,
  payment_method: 'DEBIT',
  warning: '',
});
