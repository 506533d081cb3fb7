// The page's first script. Sign-in waits for every byte of it, so it imports no library, no component and no store.
import './polyfills';
import { installCallbacks } from './bridge/inbox';
import { earlySignIn } from './session/early-sign-in';

installCallbacks();
if (document.documentElement.dataset.signIn !== undefined) earlySignIn();
void import('./main');
