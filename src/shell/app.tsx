import '../ui/tokens.css';
import '../ui/base.css';
import { exec, LocationProvider, useLocation } from 'preact-iso/router';
import { useLayoutEffect } from 'react';
import { routeGroups } from 'virtual:routes';
import { testingAllowed } from '../config/environment';
import { pathOf } from '../config/settings';
import { Dialogs } from '../ui/dialogs';
import { Toast } from '../ui/toast';
import { AreaRoute } from './area-route';
import { noteDeparture } from './departures';
import { ErrorBoundary } from './error-boundary';
import { bindRouter } from './navigation';
import type { ScreenProps } from './route-types';
import { NotFound } from './status-screens';

function CurrentRoute() {
  const { path, query } = useLocation();
  for (const group of routeGroups) {
    if (group.testing && !testingAllowed) continue;
    for (const [view, template] of Object.entries(group.views)) {
      const match = exec(path, pathOf(template)) as Pick<ScreenProps, 'params'> | undefined;
      if (match)
        return <AreaRoute key={path} group={group} view={view} query={query} params={match.params} />;
    }
  }
  return <NotFound />;
}

function Routes() {
  const { url, route } = useLocation();
  bindRouter(route);
  // On leaving a route rather than on entering one: scrolling forces a layout, which would delay the first screen.
  useLayoutEffect(() => () => scrollTo(0, 0), [url]);
  useLayoutEffect(() => noteDeparture, [url]);
  return (
    <ErrorBoundary url={url}>
      <CurrentRoute />
    </ErrorBoundary>
  );
}

export function App() {
  return (
    <LocationProvider>
      <Routes />
      <Dialogs />
      <Toast />
    </LocationProvider>
  );
}
