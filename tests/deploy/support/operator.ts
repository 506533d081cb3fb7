// The operator's other systems, written from docs/api.md alone: the app's backend and the payment gateway.
import { createHmac } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SignJWT } from 'jose';
import { STAND_INS } from '../../../server/platform/gateway-accounts';
import { defaultSettings } from '../../../src/contract/default-settings';
import { authPath, servicePath } from '../../support/paths';
import { mustRun } from './command';

export const SECRETS = {
  TOKEN_SECRET: 't'.repeat(32),
  WEBHOOK_SECRET: 'w'.repeat(32),
  APP_TOKEN_KEY: 'a'.repeat(32),
};
const PRICE = 123_000;

export function importPriceList(folder, env, command = undefined) {
  const file = join(folder, 'packages.csv');
  writeFileSync(file, `package_id;name;devices;months;price\r\n3903;Gói 5 thiết bị;5;3;${PRICE}\r\n`);
  mustRun(['import', 'packages', file], { env, command });
}

export const phoneOf = (number) => `09${String(number).padStart(8, '0')}`;

export const appToken = (number, more = {}) =>
  new SignJWT({ phone: phoneOf(number), fullname: 'Khách Mẫu', appVersion: '9.1.0', ...more })
    .setProtectedHeader({ alg: 'HS256' })
    .setSubject(`C${number}`)
    .setExpirationTime('1h')
    .sign(Buffer.from(SECRETS.APP_TOKEN_KEY));

async function post(url, body, headers) {
  const response = await fetch(url, { method: 'POST', body, headers });
  return { http: response.status, ...(await response.json()) };
}

export function webhookHeaders(body) {
  const timestamp = String(Math.floor(Date.now() / 1000));
  return {
    'X-Webhook-Timestamp': timestamp,
    'X-Webhook-Signature': createHmac('sha256', SECRETS.WEBHOOK_SECRET)
      .update(`${timestamp}.${body}`)
      .digest('hex'),
  };
}

export function sendWebhook(origin, orderId, settings = defaultSettings) {
  const body = JSON.stringify({
    order_id: orderId,
    transaction_id: `T${orderId}`,
    status: 'SUCCESS',
    amount: PRICE,
  });
  return post(`${origin}${settings.api.billing}/v1/payments/webhook`, body, webhookHeaders(body));
}

/** Signs in at one instance. Each call then names the instance that it goes to. */
export async function signIn(origin, number) {
  const app = await appToken(number);
  const { token } = await post(origin + authPath(defaultSettings), '{}', { Token: app });
  const headers = { Token: token, Authorization: `Bearer ${app}` };
  const call = (at, type_request, data = {}, more = {}) =>
    post(at + servicePath(defaultSettings), JSON.stringify({ type_request, data }), { ...headers, ...more });
  return { headers, call, phone: phoneOf(number) };
}

/** Has a server take its payments through the stand-ins of the sandbox at `origin`. */
export const gatewaysAt = (origin) => ({
  PUBLIC_URL: 'https://webview.invalid',
  ...{
    VNPAY_URL: origin,
    VNPAY_TMN_CODE: STAND_INS.vnpay.tmnCode,
    VNPAY_HASH_SECRET: STAND_INS.vnpay.secret,
  },
  ...{ MOMO_URL: origin, MOMO_PARTNER_CODE: STAND_INS.momo.partnerCode },
  ...{ MOMO_ACCESS_KEY: STAND_INS.momo.accessKey, MOMO_SECRET_KEY: STAND_INS.momo.secret },
});
