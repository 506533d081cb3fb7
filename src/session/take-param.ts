/** Reads a query parameter and takes it out of the address bar, so that it is not kept, shared or reported. */
export function takeParam(name: string): string | undefined {
  const query = new URLSearchParams(location.search);
  const value = query.get(name);
  if (value === null) return undefined;
  query.delete(name);
  const rest = query.toString();
  history.replaceState(history.state, '', location.pathname + (rest && `?${rest}`) + location.hash);
  return value.trim();
}
