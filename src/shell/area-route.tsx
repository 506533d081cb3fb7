import { useEffect, useLayoutEffect } from 'react';
import { restartSession, startSession } from '../session/sign-in';
import { sessionStatus } from '../session/store';
import { trackView } from '../telemetry/track';
import { loadArea, loadChunk, loadedAreas } from './chunks';
import type { RouteGroup, ScreenProps } from './route-types';
import { Broken, LoadingScreen, NotFound, OutsideApp, SignedOut } from './status-screens';
import { useLoad } from './use-load';

/** Shows a route's screen once its area has arrived and, where it needs one, the session is ready. */
export function AreaRoute({ group, ...props }: ScreenProps & { group: RouteGroup }) {
  const id = `${group.area}/${props.view}`;
  const { error, reload } = useLoad(() => loadChunk(id, () => loadArea(group)), id, { quiet: true });
  const module = loadedAreas.get(group);
  const status = group.signIn ? sessionStatus.value : 'ready';
  const shown = module !== undefined && status === 'ready';

  useLayoutEffect(() => {
    if (group.signIn) startSession();
  }, [group]);
  useEffect(() => {
    if (shown) trackView(id);
  }, [id, shown]);

  if (status === 'no-host') return <OutsideApp />;
  if (status === 'failed') return <SignedOut onRetry={restartSession} />;
  if (!module) return error ? <Broken onRetry={reload} /> : <LoadingScreen />;
  const Shown = shown ? (module.screens[props.view] ?? NotFound) : (module.Waiting ?? LoadingScreen);
  return <Shown {...props} />;
}
