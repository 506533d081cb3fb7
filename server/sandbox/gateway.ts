import { callPath } from '../../src/contract/call';
import { webhook, type Notice } from '../../src/contract/gateways';
import * as calls from '../../src/contract/sandbox';
import { failure } from '../platform/http/answers';
import { change } from '../platform/http/read';
import { errorFields } from '../platform/log';
import { findOrder } from '../orders/orders';
import { signWebhook } from '../orders/webhook';

/** Plays the payment gateway. Its webhook takes the real route, signature check included. */
export const playGateway = change(calls.pay, async ({ orderId, outcome, delayMs }, call) => {
  const order = await findOrder(call, orderId);
  if (!order) throw failure(404, 'Không tìm thấy đơn hàng.');
  const body = JSON.stringify({
    order_id: orderId,
    transaction_id: `SANDBOX-${orderId}`,
    status: outcome,
    amount: order.total,
  } satisfies Notice);
  const send = async () => {
    const init = { method: 'POST', body, headers: signWebhook(call.keys.webhook, body) };
    const response = await call.callSelf(callPath(webhook, call.settings), init);
    if (!response.ok) throw new Error(`The webhook was answered with ${response.status}`);
  };
  if (!delayMs) return send();
  const report = (error: unknown) => call.log('error', 'sandbox webhook failed', errorFields(error));
  setTimeout(() => void send().catch(report), delayMs).unref();
});
