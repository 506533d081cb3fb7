import type { Settings } from '../settings';

/** The address that opens a route in the host app, or '' where the operator has named none. */
export const appLink = ({ app }: Settings['links'], route: string) =>
  // Slashes stay, so that the placeholder can stand in a path as well as in a query.
  app.replace('{route}', encodeURIComponent(route).replace(/%2F/g, '/'));
