import { parseJson, readAs, type Shape } from '../contract/json';
import type { Store } from './stores';

/** Undefined when nothing is stored, or what is stored does not fit the shape. */
export function readStored<T>(store: Store, key: string, shape: Shape<T>): T | undefined {
  const json = store.get(key);
  return json ? readAs(shape, parseJson(json)) : undefined;
}

export const writeStored = (store: Store, key: string, value: unknown) =>
  store.set(key, JSON.stringify(value));
