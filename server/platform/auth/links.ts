// A link token opens one thing, for whoever holds it, for a limited time.
import type { JWTPayload } from 'jose';
import type { LinkKind } from '../feature';
import { failure } from '../http/answers';
import type { Guard } from '../http/route';
import type { Services } from '../services';
import { bearerOf } from './guards';
import { readToken, signToken } from './tokens';

export interface LinkHolder {
  /** What the link was issued for. Trust this, never an id in the body. */
  subject: string;
}

export const signLink = (
  services: Services,
  kind: string,
  subject: string,
  lifetimeMs: number,
  claims?: JWTPayload,
) => signToken(services, `link:${kind}`, subject, lifetimeMs, claims);

/** A page's path with a new token in its query. */
export async function issueLink(services: Services, kind: string, link: LinkKind, subject: string) {
  const token = await signLink(services, kind, subject, link.lifetimeMs, link.claims?.(subject));
  return `${link.path(subject, services.settings)}?token=${token}`;
}

/** Without the session's statuses, since renewing a customer's token would not help. */
export const badLink = () => failure(401, 'Đường dẫn không hợp lệ hoặc đã hết hạn.');

export const withLink = (kind: string, place: 'bearer' | 'token' | 'query'): Guard<LinkHolder> => ({
  name: 'link token',
  async check(call) {
    const { req } = call.http;
    const token = { bearer: bearerOf(call.http), token: req.header('Token'), query: req.query('token') }[
      place
    ];
    const claims = await readToken(call, `link:${kind}`, token);
    if (typeof claims === 'string') throw badLink();
    return { subject: claims.sub };
  },
});
