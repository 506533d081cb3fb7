import { apiOrigin, domainOrigin } from '../config/environment';
import { settings } from '../config/settings';
import { isAmong } from '../contract/rules/origins';
import { isRoute } from './route';

/** One of the operator's own `links`, as a full address. */
export const operatorUrl = (link: string) => (isRoute(link) ? domainOrigin + link : link);

/**
 * The full address for a link from a server, a host or a query, if it may be opened: a path on the product's
 * domain, an allowed origin, or an app's scheme that is listed as `scheme://`.
 */
export function allowedUrl(link: string): string | undefined {
  try {
    const url = new URL(operatorUrl(link.trim()));
    const allowed = [location.origin, apiOrigin, domainOrigin, ...settings.allowedOrigins];
    return isAmong(url, allowed) ? url.href : undefined;
  } catch {
    return undefined;
  }
}

export const BAD_LINK = 'Liên kết không hợp lệ. Quý khách vui lòng kiểm tra lại.';
