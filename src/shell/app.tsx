import '../ui/tokens.css';
import '../ui/base.css';
import { LocationProvider, useLocation } from 'preact-iso/router';
import { useLayoutEffect } from 'react';
import { testingAllowed } from '../config/environment';
import { pathOf } from '../config/settings';
import { matchRoute } from '../links/route';
import { Dialogs } from '../ui/dialogs';
import { Toast } from '../ui/toast';
import { AreaRoute } from './area-route';
import { servedGroups } from './chunks';
import { ErrorBoundary } from './error-boundary';
import { adoptLink, bindRouter } from './navigation';
import { SessionMessage } from './session-message';
import { NotFound } from './status-screens';
import { screenKey } from './visit';

function CurrentRoute() {
  const { path, query } = useLocation();
  for (const group of servedGroups) {
    if (group.testing && !testingAllowed) continue;
    for (const [view, template] of Object.entries(group.views)) {
      const params = matchRoute(pathOf(template), path);
      if (params) return <AreaRoute key={path} group={group} view={view} query={query} params={params} />;
    }
  }
  return <NotFound />;
}

/** It stands before the screens, whose effects may navigate. */
function RouterBinding() {
  const { url, route } = useLocation();
  useLayoutEffect(() => bindRouter(route), [route]);
  // On leaving a route rather than on entering one: scrolling forces a layout, which would delay the first screen.
  useLayoutEffect(() => () => scrollTo(0, 0), [url]);
  return null;
}

function Routes() {
  return (
    <ErrorBoundary key={screenKey.value} url={useLocation().url}>
      <CurrentRoute />
    </ErrorBoundary>
  );
}

export function App() {
  // A parent's effect runs last, so the router has seen each click by then.
  useLayoutEffect(() => addEventListener('click', adoptLink), []);
  return (
    <LocationProvider>
      <RouterBinding />
      <Routes />
      <Dialogs />
      <SessionMessage />
      <Toast />
    </LocationProvider>
  );
}
