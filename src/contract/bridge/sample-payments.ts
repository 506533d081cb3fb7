// What the test pages ask a host to collect. No server knows these orders, so no money can move.
import type { NewBill, PaymentV1, PaymentV2 } from '../payment';

export const SAMPLE_ORDER = 'SAMPLE-ORDER';

const amount = 10_000;
const line = { title: 'Đơn hàng mẫu', amount };
const common = { trans_id: SAMPLE_ORDER, trans_type: 'SAMPLE', service_type: 'SAMPLE', items: [line] };

export const samplePaymentV1: PaymentV1 = {
  ...common,
  referral_code: '',
  total_amount: amount,
  promo_code: '',
  promo_value: 0,
};

export const samplePaymentV2: PaymentV2 = {
  ...common,
  order_id: SAMPLE_ORDER,
  customer_info: {
    id: '0',
    fullname: 'Khách Mẫu',
    address: '',
    phone_nb: '0900000000',
    type: 'HOUSE',
    email: '',
  },
  vouchers: [],
  skus: [],
  vat_info: null,
  rule_info: { url: '', text: '', replace: '' },
  pre_discount_amount: amount,
  voucher_discount: 0,
  total_payment: amount,
  referral_code: '',
  meta_data: {},
  state_type: 'payment',
  auto_pay: { auto_fill: false, data: null },
};

export const sampleBill: NewBill = {
  ...common,
  items: [{ ...line, type: 'BILLING', billNumber: SAMPLE_ORDER }],
  paymentType: 'BILLING',
  contractNo: 'MAU000001',
  process: '',
  total_amount: amount,
  redirect: '',
};
