// The one answer to "where is back?". Each entry of the browser's history carries its own, so it outlives a reload.
import { settings, pathOf } from '../config/settings';
import { isRecord } from '../contract/json';
import { isRoute } from '../links/route';
import { sessionStore } from '../storage/stores';
import { windowStore } from '../storage/window-store';

export interface Entry {
  /** A host may keep a web view and show it again. Each showing is a visit, and back never crosses into another. */
  visit: number;
  /** The addresses of this visit's entries before this one, oldest first. */
  trail: string[];
  /** Where back leads, if whoever opened the screen has said so. */
  backTo?: string;
}

/** Browsers keep no more entries than this. */
const LONGEST_TRAIL = 49;

export const address = () => location.pathname + location.search;

export const firstEntry = (): Entry => ({ visit: windowStore.get('visit'), trail: [] });

export const entryAfter = ({ visit, trail }: Entry, url: string): Entry => ({
  visit,
  trail: [...trail, url].slice(-LONGEST_TRAIL),
});

export function countVisit() {
  windowStore.set('visit', windowStore.get('visit') + 1);
}

/** What the browser's present entry carries, if it is of this visit. */
export function storedEntry(): Entry | undefined {
  const state: unknown = history.state;
  return isRecord(state) && state.visit === firstEntry().visit ? (state as unknown as Entry) : undefined;
}

/** Earlier pages kept the way back in session storage, and a deploy may reload a customer from them into these. */
export function takeStoredBack(): string | undefined {
  const [marker, vatOpener, vatQuery = '', historyOpener] = [
    `back-${settings.names.svc}-go`,
    'vat_opener',
    'save_data_vat',
    'history_opener',
  ].map((key) => {
    const value = sessionStore.get(key);
    sessionStore.remove(key);
    return value;
  });
  const base = pathOf('{buy}/');
  const pathTo = (view = '') => (/^(home|info-detail|package)(-v2)?$/.test(view) ? base + view : '');
  const byPath: Record<string, string | undefined> = {
    [`${base}package`]: pathTo(marker),
    [`${base}package-v2`]: pathTo(marker),
    [`${base}vat`]: pathTo(vatOpener) + vatQuery,
    [`${base}history`]: historyOpener ?? (marker === 'info-detail' ? pathTo(marker) : ''),
  };
  const backTo = byPath[location.pathname] ?? '';
  return isRoute(backTo) ? backTo : undefined;
}
