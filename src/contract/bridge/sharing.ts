import { tell } from './message';

export const shareContent = tell<{ content: string }>('shareContent');
export const share = tell<{ content: string }>('share');
/** `data` is the app's store link. */
export const shareApp = tell<{ data: string }>('shareApp');
