// The messages that every page needs. The others are in files of their own, so that no area pays for another's.
import { type, type Infer } from 'superstruct';
import { text } from '../fields';
import { Tokens } from '../session';
import { ask, LIMITS, tell } from './message';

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

export const getToken = ask('getToken')(Tokens, 'resultAuth', LIMITS.token);
export const deviceUserInfo = ask('deviceUserInfo')(Device, 'resultUser', LIMITS.token);
export const tokenExpire = ask('tokenExpire')(Tokens, 'resultAuth', LIMITS.token);
export const clearCache = tell('clearCache');
export const backToPreviousScreen = tell('backToPreviousScreen');
export const backToHome = tell('backToHome');
export const home = tell('Home');
