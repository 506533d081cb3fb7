import { OperatorError } from '../../server/platform/operator-error';
import { ownPath } from '../../src/contract/overrides';
import type { Settings } from '../../src/contract/settings';

/** Where Debian, Ubuntu and Alpine keep the authorities that they trust. */
const AUTHORITIES = '/etc/ssl/certs/ca-certificates.crt';

/** The part of nginx.conf that forwards the pages' calls, so that they need no CORS and no second connection. */
export function apiLocations(origin: string, settings: Settings): string {
  const direct = Object.entries(settings.environments).find(
    ([, { api }]) => api && new URL(api).origin === origin,
  );
  if (direct)
    throw new OperatorError(
      `The pages would call ${origin} themselves, and not through nginx. Empty environments.${direct[0]}.api, or leave out --api.`,
    );
  const { miniapp, ...bases } = settings.api;
  const isOnOrigin = (path: string) => path.startsWith('/');
  const matches = [
    ...Object.values(bases)
      .filter(isOnOrigin)
      .map((base) => `^~ ${JSON.stringify(`${base}/`)}`),
    ...(settings.calls ?? [])
      .map(({ of }) => ownPath(of, settings))
      .filter(isOnOrigin)
      .map((path) => `= ${JSON.stringify(path)}`),
  ];
  const verifying = [
    'proxy_ssl_server_name on',
    'proxy_ssl_verify on',
    'proxy_ssl_verify_depth 3',
    `proxy_ssl_trusted_certificate ${AUTHORITIES}`,
  ];
  const lines = [
    `proxy_pass ${JSON.stringify(origin)}`,
    'proxy_http_version 1.1',
    'proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for',
    // A photo may take 10 MB.
    'client_max_body_size 11m',
    ...(origin.startsWith('https:') ? verifying : []),
  ];
  const body = lines.map((line) => `  ${line};\n`).join('');
  return Array.from(new Set(matches), (match) => `location ${match} {\n${body}}\n`).join('');
}
