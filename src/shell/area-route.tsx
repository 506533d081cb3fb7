import { useEffect, useLayoutEffect, useState } from 'react';
import { restartSession, startSession } from '../session/sign-in';
import { sessionStatus } from '../session/store';
import { trackView } from '../telemetry/track';
import { loadArea, loadChunk, loadedAreas } from './chunks';
import type { RouteGroup, ScreenProps } from './route-types';
import { Broken, LoadingScreen, NotFound, OutsideApp, SignedOut } from './status-screens';

/** Shows a route's screen once its area has arrived and, where it needs one, the session is ready. */
export function AreaRoute({ group, ...props }: ScreenProps & { group: RouteGroup }) {
  const id = `${group.trackedAs ?? group.area}/${props.view}`;
  const [fetched, setFetched] = useState<'done' | 'failed'>();
  const module = loadedAreas.get(group);
  const status = group.signIn ? sessionStatus.value : 'ready';
  const shown = module !== undefined && status === 'ready';

  function fetchScreens() {
    setFetched(undefined);
    loadChunk(id, () => loadArea(group)).then(
      () => setFetched('done'),
      () => setFetched('failed'),
    );
  }
  useLayoutEffect(() => {
    // With an area that is already here, this would only render the whole screen a second time.
    if (!module) fetchScreens();
    if (group.signIn) startSession();
  }, []);
  useEffect(() => {
    if (shown) trackView(id);
  }, [shown]);

  if (status === 'no-host') return <OutsideApp />;
  if (status === 'failed') return <SignedOut onRetry={restartSession} />;
  if (!module) return fetched ? <Broken onRetry={fetchScreens} /> : <LoadingScreen />;
  const Shown = shown ? (module.screens[props.view] ?? NotFound) : (module.Waiting ?? LoadingScreen);
  return <Shown {...props} />;
}
