import { appHas } from '../config/app-abilities';
import { readNumber } from '../contract/fields';
import { readAs } from '../contract/json';
import { PayloadHead } from '../contract/payment';
import { appVersion } from '../session/store';

/** Whether the host takes the V2 payload. An order's request asks for that with `new_payment`. */
export const usesNewPayment = () => appHas('newPayment', appVersion.value);

/** Reads the order's id and the amount that the host will ask for. A V1 payload has no `order_id`. */
export function readPayload(payload: unknown) {
  const { order_id = '', trans_id = '', total_payment, total_amount } = readAs(PayloadHead, payload) ?? {};
  const total = readNumber(total_payment ?? total_amount);
  return { id: order_id || trans_id, hasOrderId: order_id !== '', total };
}
