// The page's first script. It runs while the rest is still arriving, so it imports no component and no store.
import './polyfills';
import { installCallbacks } from './bridge/inbox';
import { savesData } from './config/save-data';
import type { FirstCall } from './contract/call';
import { earlySignIn } from './session/early-sign-in';
import { makeFirstCall } from './session/first-call';

installCallbacks();
const { signIn, firstCalls = '[]', prefetch } = document.documentElement.dataset;
if (signIn !== undefined) earlySignIn();
// The calls are for the next screen, or else for this one, where a query may change what it asks for.
if (prefetch ? !savesData() : !location.search) {
  // A failure is the shell's to handle, once it is there.
  for (const call of JSON.parse(firstCalls) as FirstCall[]) makeFirstCall(call).catch(() => undefined);
}
void import('./main');
