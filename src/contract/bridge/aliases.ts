// Other names under which host apps know the messages of the files beside this one.
import { Tokens } from '../session';
import { Device } from './core';
import { ask, LIMITS, tell } from './message';
import type { ScreenCall } from './screens';
import { TrackingInfo } from './tracking';

export const token = ask('token')(Tokens, 'resultAuth', LIMITS.token);
export const refreshToken = ask('refreshToken')(Tokens, 'resultAuth', LIMITS.token);
export const userInfo = ask('userInfo')(Device, 'resultUser', LIMITS.quick);
export const deviceInfo = ask('deviceInfo')(Device, 'resultUser', LIMITS.quick);
export const tracking = ask('tracking')(TrackingInfo, 'resultDataBackToWebkit', LIMITS.quick);
export const getTrackingInfoFromApp = ask('getTrackingInfoFromApp')(
  TrackingInfo,
  'resultDataBackToWebkit',
  LIMITS.quick,
);
export const backDevice = tell('backDevice');
export const callScreenFromHome = tell<ScreenCall>('callScreenFromHome');
export const callScreenIsFeedBack = tell<ScreenCall>('callScreenIsFeedBack');
