// How an operator's API spells a call differently. The pages load this only where the settings have such a call.
import { callPath, type Endpoint } from './endpoint';
import { isRecord } from './json';
import type { Renames, Settings } from './settings';

export const overrideOf = ({ path, event }: Endpoint, { calls }: Settings) =>
  calls?.find(({ of }) => of.path === path && of.event === event);

/** The path at which the operator's API answers. */
export const ownPath = (endpoint: Endpoint, settings: Settings) =>
  callPath({ path: overrideOf(endpoint, settings)?.path ?? endpoint.path }, settings);

/** `at` is the value's own place, by our names: '' or a path that ends in a dot. */
function rename(value: unknown, renames: Renames, toOurs: boolean, at: string): unknown {
  const inside = Object.keys(renames).filter((field) => field.startsWith(at));
  if (!inside.length) return value;
  if (Array.isArray(value)) return value.map((item) => rename(item, renames, toOurs, at));
  if (!isRecord(value)) return value;
  const here = inside.map((field) => field.slice(at.length)).filter((name) => !name.includes('.'));
  const [kept, moved]: [Record<string, unknown>, Record<string, unknown>] = [{}, {}];
  for (const [key, inner] of Object.entries(value)) {
    const ours = here.find((name) => (toOurs ? renames[at + name] : name) === key);
    const converted = rename(inner, renames, toOurs, `${at}${ours ?? key}.`);
    if (ours === undefined) kept[key] = converted;
    else moved[toOurs ? ours : (renames[at + ours] ?? ours)] = converted;
  }
  // A renamed field wins over another that happens to have its new name.
  return Object.assign(kept, moved);
}

export const toOurNames = (value: unknown, renames: Renames = {}) => rename(value, renames, true, '');
export const toTheirNames = (value: unknown, renames: Renames = {}) => rename(value, renames, false, '');
