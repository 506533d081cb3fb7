// A call's address and body. Unlike call.ts this needs no library, so a page's first script can hold it.
import type { Settings } from './settings';

/** Where a call goes. */
export interface Endpoint {
  /** `{billing}`, `{svc}` and the like are filled in from the settings. `:name` is a parameter. */
  path: string;
  /** The `type_request` of a path that takes `{type_request, data}`. */
  event?: string;
}

export function callPath({ path }: Endpoint, { api, names }: Pick<Settings, 'api' | 'names'>): string {
  const values: Record<string, string> = { ...names, ...api };
  return path.replace(/{(\w+)}/g, (whole, name: string) => values[name] ?? whole);
}

export const callBody = ({ event }: Endpoint, data: object) => (event ? { type_request: event, data } : data);
