// The page's first script. It runs while the rest is still arriving, so it imports no component and no store.
import './polyfills';
import { installCallbacks } from './bridge/inbox';
import type { FirstCall } from './contract/call';
import { earlySignIn } from './session/early-sign-in';
import { makeFirstCall } from './session/first-call';

installCallbacks();
const { signIn, firstCall } = document.documentElement.dataset;
if (signIn !== undefined) earlySignIn();
// A query may change what the screen asks for. A failure is the shell's to handle, once it is there.
if (firstCall && !location.search) makeFirstCall(JSON.parse(firstCall) as FirstCall).catch(() => undefined);
void import('./main');
