// Numbers kept in `window.name`, which outlives a reload, the clearing of the session and broken storage alike.
import { isRecord, parseJson } from '../contract/json';

function all(): Record<string, unknown> {
  const stored = parseJson(window.name);
  return isRecord(stored) ? stored : {};
}

export const windowStore = {
  /** 0 when there is none. */
  get: (key: string) => Number(all()[key]) || 0,
  /** Without a value, it removes the key. */
  set(key: string, value?: number) {
    if (value ?? all()[key]) window.name = JSON.stringify({ ...all(), [key]: value });
  },
};
