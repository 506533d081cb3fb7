// What each page's first script sends. It runs before superstruct has arrived, so the entries of the table of calls and
// of the bridge's catalogue add the shapes to these.
import { defineMessage, LIMITS } from './bridge/message';
import type { Shape } from './json';

export const SIGN_IN_PATH = '{auth}/v1/web/auth';

const UNCHECKED: Shape<Record<string, unknown>> = { create: (payload) => payload as Record<string, unknown> };

export const askToken = defineMessage({
  type: 'getToken',
  aliases: ['token'],
  purpose: 'gives the app token',
  reply: { shape: UNCHECKED, callback: 'resultAuth', limit: LIMITS.token },
});

export const askDevice = defineMessage({
  type: 'deviceUserInfo',
  aliases: ['userInfo', 'deviceInfo'],
  purpose: 'describes the app and the customer',
  reply: { shape: UNCHECKED, callback: 'resultUser', limit: LIMITS.token },
});
