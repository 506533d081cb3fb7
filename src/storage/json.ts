import { parseJson, readAs, type Shape } from '../contract/json';
import type { Store } from './stores';

/** Undefined when nothing is stored, or what is stored does not fit the shape. */
export const readStored = <T>(store: Store, key: string, shape: Shape<T>) =>
  readAs(shape, parseJson(store.get(key)));

export const writeStored = (store: Store, key: string, value: unknown) =>
  store.set(key, JSON.stringify(value));
