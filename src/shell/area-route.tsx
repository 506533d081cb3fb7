import { useRoute } from 'preact-iso/router';
import { useEffect, useLayoutEffect } from 'react';
import { restartSession, startSession } from '../session/sign-in';
import { sessionStatus } from '../session/store';
import { trackView } from '../telemetry/track';
import { loadArea, loadChunk, loadedAreas } from './chunks';
import type { RouteGroup } from './route-types';
import { Broken, LoadingScreen, NotFound, OutsideApp, SignedOut } from './status-screens';
import { useLoad } from './use-load';

interface Props {
  group: RouteGroup;
  view: string;
}

/** Shows a route's screen once its area has arrived and, where it needs one, the session is ready. */
export function AreaRoute({ group, view }: Props) {
  const { path, query, params } = useRoute();
  const id = `${group.area}/${view}`;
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
  const Shown = shown ? (module.screens[view] ?? NotFound) : (module.Waiting ?? LoadingScreen);
  return <Shown key={path} view={view} query={query} params={params} />;
}
