// The page's first script. It runs while the rest is still arriving, so it imports no component and no store.
import './polyfills';
import { installCallbacks } from './bridge/inbox';
import { openSession } from './session/opening';

installCallbacks();
if (document.documentElement.hasAttribute('data-sign-in')) openSession();
void import('./main');
