import { useLayoutEffect, useState } from 'react';
import { savesData } from '../config/save-data';
import { TIMINGS } from '../config/timings';
import { ApiFailure } from '../http/failure';
import { leaveScreen } from '../lifecycle/current-screen';
import { dispatch } from '../session/runner';
import { isAdmitted, lostConnection, sessionStatus } from '../session/store';
import { trackView } from '../telemetry/track';
import { fetchArea, loadArea, loadChunk, loadedAreas } from './chunks';
import type { RouteGroup, ScreenProps } from './route-types';
import { Broken, LoadingScreen, NotFound, SignedOut } from './status-screens';
import { retrySession } from './watch-session';

/** Shows a route's screen once its area has arrived and, where it needs one, the session is ready. */
export function AreaRoute({ group, ...props }: ScreenProps & { group: RouteGroup }) {
  const id = `${group.trackedAs ?? group.area}/${props.view}`;
  const [fetched, setFetched] = useState<{ error?: unknown }>();
  const module = loadedAreas.get(group);
  const status = group.signIn ? sessionStatus.value : 'ready';
  const shown = module !== undefined && (!group.signIn || isAdmitted.value);

  const [outside, setOutside] = useState<Partial<typeof import('./outside-app')>>();

  const fetchOutside = () => void import('./outside-app').then(setOutside, () => setOutside({}));
  function fetchScreens() {
    setFetched(undefined);
    loadChunk(id, () => loadArea(group)).then(
      () => setFetched({}),
      (error: unknown) => setFetched({ error }),
    );
  }
  useLayoutEffect(() => {
    // With an area that is already here, this would only render the whole screen a second time.
    if (!module) fetchScreens();
    if (group.signIn) dispatch({ type: 'start' });
  }, []);
  useLayoutEffect(() => {
    // The notice below is the one message: no call that waited for the session adds its own.
    if (status === 'no-host') {
      leaveScreen();
      fetchOutside();
    }
    // A lost connection fails the sign-in and the chunk alike, and one retry mends both.
    else if (status === 'starting' && fetched && !module) fetchScreens();
  }, [status]);
  // Not after the paint: a customer who tapped home during the sign-in has left by then, and would not be counted.
  useLayoutEffect(() => {
    if (!shown) return;
    trackView(id);
    if (!savesData()) setTimeout(fetchArea, TIMINGS.restOfArea, group.area);
  }, [shown]);

  if (status === 'no-host' && outside)
    return outside.OutsideApp ? (
      <outside.OutsideApp isHome={group.prerender?.includes(props.view)} />
    ) : (
      <Broken error={new ApiFailure('no-host')} onRetry={fetchOutside} />
    );
  const lost = lostConnection.value;
  const isVisible = shown || group.prerender?.includes(props.view);
  if (status === 'closed' || (status === 'failed' && !(lost ? isVisible : shown))) {
    const onRetry = status === 'closed' ? retrySession : undefined;
    return lost ? <Broken error={lost} onRetry={onRetry} /> : <SignedOut onRetry={onRetry} />;
  }
  if (!module) return fetched ? <Broken error={fetched.error} onRetry={fetchScreens} /> : <LoadingScreen />;
  const Shown = isVisible ? (module.screens[props.view] ?? NotFound) : (module.Waiting ?? LoadingScreen);
  return <Shown {...props} />;
}
