// Reloads are counted in `window.name`, which outlives a reload, the clearing of the session and broken storage
// alike. So no fault can make the page reload for ever.
import { TIMINGS } from '../config/timings';
import { isRecord, parseJson } from '../contract/json';

function note(reason: string, time?: number): unknown {
  const stored = parseJson(window.name);
  const reloads = isRecord(stored) ? stored : {};
  if (time ?? reloads[reason]) window.name = JSON.stringify({ ...reloads, [reason]: time });
  return reloads[reason];
}

export const forgetReload = (reason: string) => void note(reason);

/** Reloads and returns true, unless the page has just reloaded for this reason. */
export function reloadOnce(reason: string): boolean {
  if (Date.now() - Number(note(reason)) < TIMINGS.reloadMemory) return false;
  note(reason, Date.now());
  location.reload();
  return true;
}
