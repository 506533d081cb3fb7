import { type } from 'superstruct';
import { flag, maybe, numeric, text } from '../fields';
import { ask, LIMITS, tell } from './message';

/** `image` is a `data:` address. */
const Photo = type({ image: text });
const askPhoto = <Params = void>(name: string) =>
  ask<Params>(name)(Photo, 'resultIdentityCard', LIMITS.person);

export type DocumentType = 'cmnd_before' | 'cmnd_after' | 'store_1' | 'store_2' | 'store_3';

export const takePhoto = askPhoto<{ typeDocument: DocumentType }>('takePhoto');
export const takePhotoResize = askPhoto('takePhotoResize');
export const camera = askPhoto('camera');
export const callCamera = askPhoto('callCamera');
export const scanOcr = ask('scanOcr')(type({ image: text, text }), 'resultIdentityCard', LIMITS.person);
export const scanCode = ask('scanCode')(type({ code: text }), 'resultScanCode', LIMITS.person);
export const speechRecognizer = ask('speechRecognizer')(
  type({ text }),
  'resultDataBackToWebkit',
  LIMITS.person,
);
export const audio = tell<{ url: string }>('audio');
export const shaking = ask<{ duration: number; max_shake: number; animation_shake: number }>(
  'shaking',
  'startShaking',
)(type({ count: maybe(numeric) }), 'resultGame', LIMITS.person);
export const download = ask<{
  url: string;
  fileName: string;
  fileType: 'pdf' | 'png' | 'jpg' | 'xlsx' | 'doc';
}>('download')(type({ saved: flag }), 'resultDataBackToWebkit', LIMITS.slow);
