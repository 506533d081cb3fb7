import { defaulted, enums, integer, size, string, type } from 'superstruct';
import { MINUTE } from '../../clock';
import { badRequest } from '../../http/answers';
import { read, type Call } from '../../http/route';
import { errorFields } from '../../log';
import { findPayment } from '../../payments/payments';
import type { Notice } from '../../payments/settle';
import { signWebhook, webhookPath } from '../../payments/webhook';

const GatewayRequest = type({
  orderId: string(),
  outcome: enums(['SUCCESS', 'FAIL']),
  delayMs: defaulted(size(integer(), 0, 10 * MINUTE), 0),
});

/** Plays the payment gateway. Its webhook takes the real route, signature check included. */
export const playGateway = read(GatewayRequest, async ({ orderId, outcome, delayMs }, call: Call<object>) => {
  const payment = await findPayment(call, orderId);
  if (!payment) throw badRequest('Không tìm thấy đơn hàng.');
  const body = JSON.stringify({
    order_id: orderId,
    transaction_id: `SANDBOX-${orderId}`,
    status: outcome,
    amount: payment.amount,
  } satisfies Notice);
  const send = async () => {
    const init = { method: 'POST', body, headers: signWebhook(call.keys.webhook, body) };
    const response = await call.http.get('app').request(webhookPath(call.settings), init);
    if (!response.ok) throw new Error(`The webhook was answered with ${response.status}`);
  };
  if (!delayMs) return send();
  const report = (error: unknown) => call.log('error', 'sandbox webhook failed', errorFields(error));
  setTimeout(() => void send().catch(report), delayMs).unref();
});
