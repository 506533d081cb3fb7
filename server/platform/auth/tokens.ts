import { randomUUID } from 'node:crypto';
import { SignJWT, type JWTPayload } from 'jose';
import { readFact, writeFact } from '../database/facts';
import type { LogLevel } from '../log';
import type { Services } from '../services';
import type { Reading } from './token-reader';

/** Tokens carry their use as `use`, so that none can stand in for another. */
type TokenUse = 'app' | 'web' | 'refresh' | 'tracking' | 'mini-app' | `link:${string}`;

/** The host app's backend signs these; in the sandbox we play that part. */
const isHosts = (use: TokenUse) => use === 'app' || use === 'tracking';

const generationFact = (use: TokenUse, subject: string) => `sandbox generation ${use} ${subject}`;

/** The sandbox expires tokens early by moving on from the generation that they were issued in. */
async function generation({ db, config }: Services, use: TokenUse, subject: string) {
  return config.production ? undefined : readFact(db, generationFact(use, subject));
}

export const expireTokens = ({ db }: Services, use: TokenUse, subject: string) =>
  writeFact(db, generationFact(use, subject), randomUUID());

export async function signToken(
  services: Services,
  use: TokenUse,
  subject: string,
  lifetimeMs: number,
  claims: JWTPayload = {},
): Promise<string> {
  const { app, miniApp, own, published } = services.keys;
  const key = isHosts(use) ? app : use === 'mini-app' ? miniApp : own;
  if (!key) throw new Error('No key here can sign an app token');
  const header = key === miniApp ? { alg: 'ES256', kid: published[0]?.kid } : { alg: 'HS256' };
  return new SignJWT({ ...claims, use, generation: await generation(services, use, subject) })
    .setProtectedHeader({ ...header, typ: 'JWT' })
    .setSubject(subject)
    .setJti(randomUUID())
    .setIssuedAt()
    .setExpirationTime(Math.floor((Date.now() + lifetimeMs) / 1000))
    .sign(key);
}

export async function readToken(
  services: Services,
  use: TokenUse,
  token: string | undefined,
): Promise<Reading> {
  const { keys, log } = services;
  // Another team signs these, and the caller is told no more than that the token was refused.
  const tell = (reason: string, level: LogLevel = 'warn') => {
    if (isHosts(use)) log(level, `${use} token refused`, { reason });
  };
  const claims = await (isHosts(use) ? keys.readApp : keys.readOwn)(token, log, tell);
  if (claims === 'expired') tell('it has expired', 'info');
  if (typeof claims === 'string') return claims;
  // An app token need not name its use.
  if ((claims.use ?? 'app') !== use) {
    tell(`its "use" claim is not "${use}"`);
    return 'invalid';
  }
  if (services.config.production) return claims;
  return claims.generation === (await generation(services, use, claims.sub)) ? claims : 'expired';
}
