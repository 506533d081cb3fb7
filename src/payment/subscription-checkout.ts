import { type, type Infer } from 'superstruct';
import { settings } from '../config/settings';
import { numeric, text } from '../contract/fields';
import { OrderStatus } from '../contract/payment';
import { servicePath } from '../contract/service';
import { callEvent } from '../session/call';
import { createCheckout } from './checkout';

const Receipt = type({ price: numeric, phone: text, email: text });
export type Receipt = Infer<typeof Receipt>;

/** For every area that sells the subscription, so that an unconfirmed payment in one holds the others. */
export const checkout = createCheckout({
  scope: 'purchase',
  summary: Receipt,
  check: (id) => callEvent(servicePath(settings), 'get_order_code', { order_id_payment: id }, OrderStatus),
});
