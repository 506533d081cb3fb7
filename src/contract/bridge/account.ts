import { type } from 'superstruct';
import { maybe, numeric, text } from '../fields';
import { ask, LIMITS, tell } from './message';

export const VERIFIED = 20001;

export const verifyAccount = ask<{ actionType: string; contractNo: string }>('verifyAccount')(
  type({ verify: maybe(numeric), message: text }),
  'resultOTP',
  LIMITS.person,
);
export const installApp = tell('installApp');
