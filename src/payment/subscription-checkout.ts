import { type, type Infer } from 'superstruct';
import { numeric, text } from '../contract/fields';
import { getOrderStatus } from '../contract/subscription-orders';
import { call } from '../session/call';
import { createCheckout } from './checkout';

const Receipt = type({ price: numeric, phone: text, email: text });
export type Receipt = Infer<typeof Receipt>;

/** For every area that sells the subscription, so that an unconfirmed payment in one holds the others. */
export const checkout = createCheckout({
  scope: 'purchase',
  summary: Receipt,
  check: (id) => call(getOrderStatus, { order_id_payment: id }),
});
