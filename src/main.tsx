import { render } from 'preact';
import { routeGroups } from 'virtual:routes';
import { TIMINGS, wait } from './config/timings';
import { sessionSettled } from './session/call';
import { App } from './shell/app';
import { loadArea } from './shell/chunks';
import { takeFatalMarker } from './shell/failures';
import { forgetReload, reloadPage } from './shell/reload';
import { startShell } from './shell/start-shell';

const page = document.documentElement.dataset;

async function show(root: HTMLElement) {
  if (takeFatalMarker()) await reloadPage('fatal');
  else forgetReload('fatal');
  startShell();
  // The session takes over the first script's sign-in while the area is still arriving.
  const signedIn = page.signIn !== undefined && !page.prerendered && sessionSettled().then(() => wait(0));
  // The page holds its area. A fault in it is the route's to show.
  const group = routeGroups.find(
    ({ area, views }) => page.screens === `${area}/${Object.keys(views).join()}`,
  );
  if (group) await loadArea(group).catch(() => undefined);
  // The HTML has a skeleton of its own. Drawing a second would hold up the calls that follow sign-in.
  if (signedIn) await Promise.race([signedIn, wait(TIMINGS.firstRender)]);
  if (!page.prerendered) root.textContent = '';
  // Like `hydrate` it keeps prerendered elements, but it also mends them where a message shows in the screen's place.
  render(<App />, root);
  // For early-tap.ts.
  dispatchEvent(new Event('takeover'));
}

const root = document.getElementById('app');
if (root) void show(root);
if (page.serviceWorker && 'serviceWorker' in navigator) {
  wait(TIMINGS.serviceWorker)
    .then(() => import('./shell/service-worker'))
    .then(({ registerServiceWorker }) => registerServiceWorker())
    // The pages work without one.
    .catch(() => undefined);
}
