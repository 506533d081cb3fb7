// The one answer to "where is back?". Each entry of the browser's history carries its own, so it outlives a reload.
import { isRecord } from '../contract/json';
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
