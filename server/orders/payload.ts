import type { PaymentV1, PaymentV2 } from '../../src/contract/payment';
import type { Order } from '../platform/database/schema/orders';
import type { WriteCall } from '../platform/http/write';
import { buyerOf } from './invoices';

/** An order's `detail`, which the page hands to the host app untouched. `goods` are its lines, as the host shows them. */
export function paymentPayload(
  order: Order,
  goods: { title: string; amount: number; sku: string }[],
  newPayment: boolean,
  { customer, settings }: WriteCall,
  auto_pay: PaymentV2['auto_pay'] = { auto_fill: false, data: null },
): PaymentV1 | PaymentV2 {
  const { total, discount, shipping_fee } = order;
  const codes = [order.promotion_code, order.voucher_code].filter(Boolean).join(',');
  const shipping = shipping_fee ? [{ title: 'Phí giao hàng', amount: shipping_fee }] : [];
  const common = {
    trans_id: order.id,
    trans_type: order.kind.toUpperCase(),
    service_type: settings.codes.serviceType,
    referral_code: order.referral_code,
    items: [...goods.map(({ title, amount }) => ({ title, amount })), ...shipping],
  };
  if (!newPayment) return { ...common, promo_code: codes, promo_value: 0 - discount, total_amount: total };

  const { id, fullname, address, phone, email } = customer;
  const buyer = buyerOf(order);
  const note = [buyer?.name, buyer?.tax_code].filter(Boolean).join(' - MST ');
  return {
    ...common,
    order_id: order.id,
    customer_info: { id, fullname, address, phone_nb: phone, type: 'HOUSE', email },
    vouchers: codes ? [{ promotion_code: codes, provider: settings.codes.serviceType }] : [],
    skus: goods.map(({ sku, amount }) => ({ sku, amount })),
    vat_info: buyer ? { id: order.id, address_vat: buyer.address, note } : null,
    // The terms have no address of their own: the customer has read them on the order's screen.
    rule_info: {
      url: '',
      text: `Bằng việc thanh toán, Quý khách đồng ý với Điều khoản sử dụng của ${settings.brand.provider}.`,
      replace: '',
    },
    pre_discount_amount: total + discount,
    voucher_discount: discount,
    total_payment: total,
    meta_data: {},
    state_type: 'payment',
    auto_pay,
  };
}
