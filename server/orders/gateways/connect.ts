import type { GatewayName } from '../../../src/contract/gateways';
import type { Services } from '../../platform/services';
import { CALL_LIMIT_MS, type Gateway, type Post } from './gateway';
import { momo } from './momo';
import { vnpay } from './vnpay';

/**
 * Both gateways put refusals in the body, with HTTP 200 or 400, so the HTTP status is used only to detect a server's
 * fault.
 */
const poster =
  (origin: string, { callSelf }: Services): Post =>
  async (path, body) => {
    const response = await (origin ? fetch : callSelf)(origin + path, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
      redirect: 'error',
      signal: AbortSignal.timeout(CALL_LIMIT_MS),
    });
    const text = await response.text();
    if (response.status >= 500) throw new Error(`The gateway answered HTTP ${response.status}`);
    return JSON.parse(text) as unknown;
  };

/** Undefined for a gateway that is not set up. */
export function connect(name: GatewayName, services: Services): Gateway | undefined {
  const { gateways } = services.config;
  if (name === 'momo') return gateways.momo && momo(gateways.momo, poster(gateways.momo.origin, services));
  const account = gateways.vnpay;
  return account && vnpay(account, poster(account.apiOrigin ?? account.origin, services));
}
