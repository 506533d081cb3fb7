import { render } from 'react-dom';
import { TIMINGS, wait } from './config/timings';
import { sessionSettled } from './session/call';
import { App } from './shell/app';
import { takeFatalMarker } from './shell/failures';
import { forgetReload, reloadPage } from './shell/reload';
import { startShell } from './shell/start-shell';

async function show(root: HTMLElement) {
  if (takeFatalMarker()) await reloadPage('fatal');
  else forgetReload('fatal');
  startShell();
  // The HTML has a skeleton of its own. On a slow phone sign-in ends about now, and a second one would only delay it.
  if (document.documentElement.dataset.signIn !== undefined)
    await Promise.race([sessionSettled(), wait(TIMINGS.firstRender)]);
  render(<App />, root);
}

const root = document.getElementById('app');
if (root) void show(root);
