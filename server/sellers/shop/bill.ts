import type { CompanyInvoice } from '../../../src/contract/shop-orders';
import type { Line } from './orders';
import type { Codes, OrderRow } from './tables';

export const PAYMENT_KIND = 'shop';

/** What the host's payment screen shows of an order. */
export function billOf(
  order: Codes & Pick<OrderRow, 'shipping_fee' | 'referral_code' | 'invoice'>,
  lines: Line[],
) {
  const { shipping_fee, promotion_code, voucher_code } = order;
  const invoice = order.invoice ? (JSON.parse(order.invoice) as CompanyInvoice) : undefined;
  const goods = lines.map(({ id, name, price, quantity }) => ({
    title: `${name} × ${quantity}`,
    amount: price * quantity,
    sku: id,
  }));
  return {
    items: shipping_fee ? [...goods, { title: 'Phí giao hàng', amount: shipping_fee }] : goods,
    promotionCode: [promotion_code, voucher_code].filter(Boolean).join(','),
    referralCode: order.referral_code,
    vat: invoice && { address: invoice.address, note: `${invoice.company} - MST ${invoice.tax_code}` },
  };
}
