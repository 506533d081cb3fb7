import { createHmac, timingSafeEqual, type KeyObject } from 'node:crypto';
import { webhook } from '../../src/contract/gateways';
import { MINUTE } from '../platform/clock';
import { failure } from '../platform/http/answers';
import { bodyText, parseJson, readAs } from '../platform/http/body';
import type { Call, Guard } from '../platform/http/route';

const OLDEST_WEBHOOK = 5 * MINUTE;

const signatureOf = (key: KeyObject, timestamp: string, body: string) =>
  createHmac('sha256', key).update(`${timestamp}.${body}`).digest();

/** The headers that a gateway sends with `body`. */
export function signWebhook(key: KeyObject, body: string, time = Date.now()): Record<string, string> {
  const timestamp = String(Math.floor(time / 1000));
  return {
    'Content-Type': 'application/json',
    'X-Webhook-Timestamp': timestamp,
    'X-Webhook-Signature': signatureOf(key, timestamp, body).toString('hex'),
  };
}

async function checkNotice({ http, keys }: Call<object>) {
  const timestamp = http.req.header('X-Webhook-Timestamp') ?? '';
  const given = Buffer.from(http.req.header('X-Webhook-Signature') ?? '', 'hex');
  const body = await bodyText(http);
  const expected = keys.webhooks.map((key) => signatureOf(key, timestamp, body));
  if (!expected.some((each) => given.length === each.length && timingSafeEqual(given, each))) {
    throw failure(401, 'Chữ ký không hợp lệ.');
  }
  if (!(Math.abs(Date.now() - Number(timestamp) * 1000) <= OLDEST_WEBHOOK)) {
    throw failure(401, 'Thời điểm ký lệch quá 5 phút so với hiện tại.');
  }
  // Read here too, so that an unreadable notice is logged like a forged one.
  readAs(webhook.request, parseJson(body));
  return {};
}

export const signedByGateway: Guard<object> = {
  name: 'signature',
  check: (call) =>
    checkNotice(call).catch((error: unknown) => {
      call.log('warn', 'notice refused', { gateway: 'webhook', reason: 'forged or unreadable' });
      throw error;
    }),
};
