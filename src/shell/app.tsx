import '../ui/tokens.css';
import '../ui/base.css';
import { LocationProvider, Route, Router, useLocation } from 'preact-iso/router';
import { useLayoutEffect } from 'react';
import { routeGroups } from 'virtual:routes';
import { testingAllowed } from '../config/environment';
import { pathOf } from '../config/settings';
import { Dialogs } from '../ui/dialogs';
import { Toast } from '../ui/toast';
import { AreaRoute } from './area-route';
import { ErrorBoundary } from './error-boundary';
import { bindRouter } from './navigation';
import { NotFound } from './status-screens';

const routes = routeGroups
  .filter((group) => testingAllowed || !group.testing)
  .reduce(
    (all, group) =>
      all.concat(
        Object.entries(group.views).map(([view, path]) => (
          <Route path={pathOf(path)} component={AreaRoute} group={group} view={view} />
        )),
      ),
    [<Route default component={NotFound} />],
  );

function Routes() {
  const { url, route } = useLocation();
  bindRouter(route);
  // On leaving a route rather than on entering one: scrolling forces a layout, which would delay the first screen.
  useLayoutEffect(() => () => scrollTo(0, 0), [url]);
  return (
    <ErrorBoundary url={url}>
      <Router>{routes}</Router>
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
