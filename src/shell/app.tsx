import '../ui/tokens.css';
import '../ui/base.css';
import { LocationProvider, Route, Router, useLocation } from 'preact-iso/router';
import { useLayoutEffect, useMemo } from 'react';
import { routeGroups } from 'virtual:routes';
import { testingAllowed } from '../config/environment';
import { pathOf } from '../config/settings';
import { Dialogs } from '../ui/dialogs';
import { Toast } from '../ui/toast';
import { AreaRoute } from './area-route';
import { ErrorBoundary } from './error-boundary';
import { adoptLink, bindRouter } from './navigation';
import type { RouteGroup, ScreenProps } from './route-types';
import { SessionMessage } from './session-message';
import { NotFound } from './status-screens';
import { screenKey } from './visit';

/** The router keeps a component from route to route. A screen's state must end with its path. */
function Matched({
  group,
  view,
  params,
}: Pick<ScreenProps, 'view'> & Partial<ScreenProps> & { group: RouteGroup }) {
  const { path, query } = useLocation();
  return <AreaRoute key={path} group={group} view={view} query={query} params={params ?? {}} />;
}

const routes = () =>
  routeGroups
    .filter(({ testing }) => !testing || testingAllowed)
    .map((group) =>
      Object.entries(group.views).map(([view, template]) => (
        <Route path={pathOf(template)} component={Matched} group={group} view={view} />
      )),
    );

/** It stands before the screens, whose effects may navigate. */
function RouterBinding() {
  const { url, route } = useLocation();
  useLayoutEffect(() => bindRouter(route), [route]);
  // On leaving a route rather than on entering one: scrolling forces a layout, which would delay the first screen.
  useLayoutEffect(() => () => scrollTo(0, 0), [url]);
  return null;
}

function Routes() {
  const all = useMemo(routes, []);
  return (
    <ErrorBoundary key={screenKey.value} url={useLocation().url}>
      <Router>
        {all}
        <Route default component={NotFound} />
      </Router>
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
