import { routeGroups } from 'virtual:routes';
import { TIMINGS } from '../config/timings';
import { forgetReload, reloadOnce } from '../storage/reloads';
import { reportError } from '../telemetry/track';
import type { AreaModule, RouteGroup } from './route-types';

/**
 * Loads a lazy chunk that the customer is waiting for. After a deploy its file is gone, and one reload brings the
 * new names. Offline, a reload would only bring the browser's error page, so it rejects at once.
 */
export async function loadChunk<T>(name: string, load: () => Promise<T>): Promise<T> {
  try {
    const chunk = await load();
    forgetReload(name);
    return chunk;
  } catch (error) {
    reportError('CHUNK', error);
    if (navigator.onLine && reloadOnce(name)) return new Promise(() => {});
    throw error;
  }
}

/** Areas that have arrived, so that their screens show without a frame of skeleton. */
export const loadedAreas = new Map<RouteGroup, AreaModule>();

export const loadArea = (group: RouteGroup) =>
  group.load().then((module) => {
    loadedAreas.set(group, module);
    return module;
  });

/** Fetches all of an area's screens ahead of need. A failure is left for the moment they are needed. */
export function fetchArea(area: string) {
  for (const group of routeGroups) if (group.area === area) loadArea(group).catch(() => undefined);
}

/** `fetchArea` once the screen is painted, unless the device asks to save data. */
export function prefetchArea(area: string) {
  const { connection } = navigator as { connection?: { saveData?: boolean } };
  if (!connection?.saveData) setTimeout(() => fetchArea(area), TIMINGS.prefetch);
}
