import { type } from 'superstruct';
import { flag, numeric, text } from '../fields';
import { ask, LIMITS, tell } from './message';

const Position = type({ latitude: numeric, longitude: numeric });
const Stored = type({ value: text });

export const getLocation = ask('getLocation')(Position, 'resultDataBackToWebkit', LIMITS.slow);
export const location = ask('location')(Position, 'resultDataBackToWebkit', LIMITS.slow);
export const phoneBook = ask('phoneBook', 'PhoneBook')(
  type({ name: text, phone: text }),
  'resultPhoneBook',
  LIMITS.person,
);
export const saveAddressPhone = tell<{ name: string; phone: string }>('saveAddressPhone');
export const otp = ask<{ phone: string }>('otp')(type({ otp: text }), 'resultOTP', LIMITS.person);
export const checkApp = ask<{ app: string }>('checkApp')(
  type({ installed: flag }),
  'resultDataBackToWebkit',
  LIMITS.quick,
);
export const checkAccessPermission = ask<{ permission: string }>('checkAccessPermission')(
  type({ granted: flag }),
  'resultDataBackToWebkit',
  LIMITS.person,
);
export const addCache = tell<{ key: string; value: string }>('addCache');
export const cacheManagement = ask<{ key: string }>('cacheManagement')(
  Stored,
  'resultDataBackToWebkit',
  LIMITS.quick,
);
export const storage = ask<{ key: string }>('storage')(Stored, 'resultDataBackToWebkit', LIMITS.quick);
