import { routeGroups } from 'virtual:routes';
import { settings } from '../config/settings';
import { ApiFailure } from '../http/failure';
import { watchScreen } from '../lifecycle/current-screen';
import { reportDefect } from '../log/defects';
import { forgetReload, reloadPage } from './reload';
import type { AreaModule, RouteGroup } from './route-types';

/**
 * Loads a lazy chunk that the customer is waiting for. After a deploy its file is gone, and one reload brings the
 * new names. If the site does not answer, it rejects with a lost connection instead. An error in the chunk's own
 * code is a defect, which no reload mends.
 */
export async function loadChunk<T>(name: string, load: () => Promise<T>): Promise<T> {
  const isCurrent = watchScreen();
  try {
    const chunk = await load();
    forgetReload(name);
    return chunk;
  } catch (error) {
    const isMissing = error instanceof Error && error.name === 'ChunkLoadError';
    const outcome = isMissing && (await reloadPage(name, isCurrent));
    if (outcome === 'unreachable') throw new ApiFailure('offline');
    if (outcome !== 'unwanted') reportDefect('CHUNK', `${name}: ${String(error)}`);
    throw error;
  }
}

/** The shell is compiled with every area, and the site holds only those that the operator has chosen. */
export const servedGroups = routeGroups.filter(({ area }) => settings.areas?.includes(area) ?? true);

/** Areas that have arrived, so that their screens show without a frame of skeleton. */
export const loadedAreas = new Map<RouteGroup, AreaModule>();

export const loadArea = (group: RouteGroup) =>
  group.load().then((module) => {
    loadedAreas.set(group, module);
    return module;
  });

/** Fetches one screen ahead of need. A failure is left for the moment it is needed. */
export function fetchView(area: string, view: string) {
  const group = servedGroups.find((candidate) => candidate.area === area && view in candidate.views);
  if (group) loadArea(group).catch(() => undefined);
}

/** Fetches an area's screens ahead of need, and with `whole` their lazy parts too. A failure is left for the moment they are needed. */
export function fetchArea(area: string, whole = false) {
  for (const group of servedGroups)
    if (group.area === area)
      loadArea(group)
        .then((module) => whole && module.fetchLazyParts?.())
        .catch(() => undefined);
}
