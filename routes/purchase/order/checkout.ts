import { type, type Infer } from 'superstruct';
import { numeric, text } from '../../../src/contract/fields';
import { OrderStatus } from '../../../src/contract/payment';
import { createCheckout } from '../../../src/payment/checkout';
import { beginPurchase } from '../entry/purchase-context';
import { callService } from '../service-calls';

const Receipt = type({ price: numeric, phone: text, email: text });
export type Receipt = Infer<typeof Receipt>;

export const checkout = createCheckout({
  scope: 'purchase',
  summary: Receipt,
  check: (id) => callService('get_order_code', { order_id_payment: id }, OrderStatus),
  onPaid: () => beginPurchase(),
});
