import { readNumber } from '../contract/fields';
import { readAs } from '../contract/json';
import { PayloadHead } from '../contract/payment';

/** The order's id and the amount that the host will ask for. `named` is false for V1, which has no `order_id`. */
export function readPayload(payload: unknown) {
  const head = readAs(PayloadHead, payload);
  return {
    id: head?.order_id || head?.trans_id || '',
    named: Boolean(head?.order_id),
    total: readNumber(head?.total_payment ?? head?.total_amount),
  };
}
