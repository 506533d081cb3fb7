import { isRecord, parseJson } from '../contract/json';

const LONGEST_TOKEN = 16_384;

/** A JWT's payload, unverified: good for display and routing, never for trust. Undefined for anything else. */
export function decodeJwt(token: string): Record<string, unknown> | undefined {
  if (token.length > LONGEST_TOKEN) return undefined;
  const [, payloadPart = ''] = token.split('.');
  try {
    const bytes = atob(payloadPart.replace(/-/g, '+').replace(/_/g, '/'));
    const escaped = bytes.replace(/[^]/g, (byte) => '%' + (256 + byte.charCodeAt(0)).toString(16).slice(1));
    const payload = parseJson(decodeURIComponent(escaped));
    return isRecord(payload) ? payload : undefined;
  } catch {
    return undefined;
  }
}

/** Whether this can go into a header. Anything else counts as no token. */
export const isToken = (token: string) => token.length <= LONGEST_TOKEN && /^[!-~]+$/.test(token);
