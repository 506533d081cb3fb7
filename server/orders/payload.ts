import type { PaymentV1, PaymentV2 } from '../../src/contract/payment';
import type { WriteCall } from '../platform/http/write';
import type { Payment } from './tables';

interface Bill {
  /** Before any discount. What they add up to beyond the payment's amount is shown as the discount. */
  items: { title: string; amount: number; sku?: string }[];
  promotionCode?: string;
  referralCode?: string;
  vat?: { address: string; note: string };
}

/** An order's `detail`, which the page hands to the host app untouched. */
export function paymentPayload(
  payment: Pick<Payment, 'id' | 'kind' | 'amount'>,
  bill: Bill,
  newPayment: boolean,
  { customer, settings }: WriteCall,
): PaymentV1 | PaymentV2 {
  const { promotionCode = '', vat } = bill;
  const beforeDiscount = bill.items.reduce((sum, item) => sum + item.amount, 0);
  const common = {
    trans_id: payment.id,
    trans_type: payment.kind.toUpperCase(),
    service_type: settings.codes.serviceType,
    referral_code: bill.referralCode ?? '',
    items: bill.items.map(({ title, amount }) => ({ title, amount })),
  };
  if (!newPayment) {
    const discount = { promo_code: promotionCode, promo_value: payment.amount - beforeDiscount };
    return { ...common, ...discount, total_amount: payment.amount };
  }
  const { id, fullname, address, phone, email } = customer;
  return {
    ...common,
    order_id: payment.id,
    customer_info: { id, fullname, address, phone_nb: phone, type: 'HOUSE', email },
    vouchers: promotionCode ? [{ promotion_code: promotionCode, provider: settings.codes.serviceType }] : [],
    skus: bill.items.flatMap(({ sku, amount }) => (sku ? [{ sku, amount }] : [])),
    vat_info: vat ? { id: payment.id, address_vat: vat.address, note: vat.note } : null,
    // The terms have no address of their own: the customer has read them on the order's screen.
    rule_info: {
      url: '',
      text: `Bằng việc thanh toán, Quý khách đồng ý với Điều khoản sử dụng của ${settings.brand.provider}.`,
      replace: '',
    },
    pre_discount_amount: beforeDiscount,
    voucher_discount: beforeDiscount - payment.amount,
    total_payment: payment.amount,
    meta_data: {},
    state_type: 'payment',
    auto_pay: { auto_fill: false, data: null },
  };
}
