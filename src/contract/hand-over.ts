// Our addition, under the capability `hand_over`: the paying page tells the server when the host app has an order.
import { array, nullable, size, string, type, type Infer } from 'superstruct';
import { defineCall } from './call';
import { numeric, text } from './fields';

export const MOST_LISTED = 50;
const id = size(string(), 0, 128);
const ids = size(array(id), 0, MOST_LISTED);

/** `key` is the order's idempotency key on this device, and `turn` is new each time that the host is opened. */
const turn = { order_id: id, key: id, turn: id };

/** Another payment for the same subscription or cart. The texts are empty where it is another customer's. */
export const OtherPayment = type({ order_id: text, order_code: text, total: numeric });
export type OtherPayment = Infer<typeof OtherPayment>;

export const handOver = defineCall({
  purpose:
    'say that the host app is about to take an order’s payment, unless another device is already paying',
  path: '{billing}/v1/payments/hand-over',
  caller: 'customer',
  writes: true,
  optional: true,
  /** `own_keys` are those of this device's orders, and `despite` the orders that its customer has been asked about. */
  request: type({ ...turn, own_keys: ids, despite: ids }),
  /** Where it names an `other` payment, nothing has been recorded. */
  answer: type({ other: nullable(OtherPayment) }),
});

export const callOff = defineCall({
  purpose: 'say that the host app took no money for an order that it was given',
  path: '{billing}/v1/payments/call-off',
  caller: 'customer',
  writes: true,
  optional: true,
  request: type(turn),
  answer: type({}),
});
