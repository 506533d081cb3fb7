import { readNumber } from '../contract/fields';
import { readAs } from '../contract/json';
import { PayloadHead } from '../contract/payment';

/** The order's id and the amount that the host will ask for. `named` is false for V1, which has no `order_id`. */
export function readPayload(payload: unknown) {
  const { order_id = '', trans_id = '', total_payment, total_amount } = readAs(PayloadHead, payload) ?? {};
  return {
    id: order_id || trans_id,
    named: order_id !== '',
    total: readNumber(total_payment ?? total_amount),
  };
}
