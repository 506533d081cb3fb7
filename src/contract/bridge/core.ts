// The messages that any page may send. A file travels whole, and this one is in the shell.
import { type, type Infer } from 'superstruct';
import { text } from '../fields';
import type { Shape } from '../json';
import { askDevice, askToken } from '../opening';
import { Tokens } from '../session';
import { defineMessage, LIMITS, type Message } from './message';

export const Device = type({
  appVersion: text,
  systemName: text,
  fontFamily: text,
  phone_nb: text,
  fullname: text,
});
export type Device = Infer<typeof Device>;

/** The payload of the host's unasked `initServices`; `route` comes after a preload. */
export const InitServices = type({ token: text, route: text });
export type InitServices = Infer<typeof InitServices>;

const checkedAs = <Reply>(
  shape: Shape<Reply>,
  { reply, ...message }: Message<void, unknown>,
): Message<void, Reply> => ({
  ...message,
  reply: reply && { ...reply, shape },
});

export const getToken = checkedAs(Tokens, askToken);

export const tokenExpire = defineMessage({
  type: 'tokenExpire',
  aliases: ['refreshToken'],
  purpose: 'gives a new app token',
  reply: { shape: Tokens, callback: 'resultAuth', limit: LIMITS.token },
});

export const deviceUserInfo = checkedAs(Device, askDevice);

export const backToHome = defineMessage({ type: 'backToHome', purpose: 'shows its home' });

export const home = defineMessage({ type: 'Home', purpose: 'shows its home' });

export const backToPreviousScreen = defineMessage({
  type: 'backToPreviousScreen',
  aliases: ['backDevice'],
  purpose: 'closes the web view',
});

export const clearCache = defineMessage({ type: 'clearCache', purpose: 'clears the HTTP cache' });

export const installApp = defineMessage({ type: 'installApp', purpose: 'opens its store page' });

export const logout = defineMessage({ type: 'logout', purpose: 'signs the customer out' });

export const CORE = [
  getToken,
  tokenExpire,
  deviceUserInfo,
  backToHome,
  home,
  backToPreviousScreen,
  clearCache,
  installApp,
  logout,
];
