// What a page is set to show is kept in its address, so that a reload, Back and a shared link all show the same.
import { useLocation } from 'preact-iso';
import { formatIsoDate, readDate } from '../src/contract/rules/dates';

/** Gives the address's query, and a way to change some of it. An empty value is removed, and a list starts again. */
export function useAddress() {
  const { query, route } = useLocation();
  function change(values: Record<string, string>) {
    const all = { ...Object.fromEntries(new URLSearchParams(location.search)), page: '', ...values };
    const search = new URLSearchParams(Object.entries(all).filter(([, value]) => value)).toString();
    route(location.pathname + (search && `?${search}`), true);
  }
  return [query as Partial<Record<string, string>>, change] as const;
}

/** One of `known` under this name in the address, and else `usual`. */
export function useChoice<Value extends string>(name: string, known: readonly Value[], usual: Value) {
  const [query, change] = useAddress();
  return [
    known.find((value) => value === query[name]) ?? usual,
    (value: Value) => change({ [name]: value }),
  ] as const;
}

/** Anybody can type an address, so what is no date counts as absent. */
export function dayIn(value = ''): string | undefined {
  const time = readDate(value);
  return time === undefined ? undefined : formatIsoDate(time);
}
