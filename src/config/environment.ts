import type { Environment } from '../contract/settings';
import { settings } from './settings';

export function environmentOf(hostname: string, stagingHosts: string[]): Environment {
  if (hostname === 'localhost' || hostname === '127.0.0.1') return 'local';
  return stagingHosts.includes(hostname) ? 'staging' : 'production';
}

export const environment = environmentOf(location.hostname, settings.stagingHosts);

/** Whether `?test=`, the console and the test pages may work. */
export const testingAllowed = environment !== 'production';

export const apiOrigin = settings.environments[environment].api || location.origin;
export const domainOrigin = settings.environments[environment].domain || location.origin;

/** A path on the API host. A full address stays as it is, so it must come from the settings or pass `allowedUrl`. */
export const apiUrl = (path: string) => (/^https?:/.test(path) ? path : apiOrigin + path);
