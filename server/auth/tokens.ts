import { randomUUID } from 'node:crypto';
import { SignJWT, type JWTPayload } from 'jose';
import { readFact, writeFact } from '../database/facts';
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
  return new SignJWT({ ...claims, use, generation: await generation(services, use, subject) })
    .setProtectedHeader({ alg: 'HS256', typ: 'JWT' })
    .setSubject(subject)
    .setJti(randomUUID())
    .setIssuedAt()
    .setExpirationTime(Math.floor((Date.now() + lifetimeMs) / 1000))
    .sign(isHosts(use) ? services.keys.app : services.keys.own);
}

export async function readToken(
  services: Services,
  use: TokenUse,
  token: string | undefined,
): Promise<Reading> {
  const claims = await (isHosts(use) ? services.keys.readApp(token) : services.keys.readOwn(token));
  if (typeof claims === 'string') return claims;
  // An app token need not name its use.
  if ((claims.use ?? 'app') !== use) return 'invalid';
  if (services.config.production) return claims;
  return claims.generation === (await generation(services, use, claims.sub)) ? claims : 'expired';
}
