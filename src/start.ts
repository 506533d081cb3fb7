// The page's first script. It runs while the rest is still arriving, so it imports no component and no store.
import './polyfills';
import { installCallbacks } from './bridge/inbox';
import { earlySignIn } from './session/early-sign-in';

installCallbacks();
const { signIn, firstCalls } = document.documentElement.dataset;
// It stands in this very script, on the pages that have such calls.
if (firstCalls) void import('./session/first-call').then((module) => module.signInWithFirstCalls(firstCalls));
else if (signIn !== undefined) earlySignIn();
void import('./main');
