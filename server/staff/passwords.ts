import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';

/** 32 MB and about a third of a second. Each hash names its own costs, so these can rise. */
const COSTS = [2 ** 15, 8, 3];
const KEY_BYTES = 32;

const derive = (password: string, salt: string, [N, r, p]: number[]) =>
  new Promise<Buffer>((resolve, reject) =>
    // Keyboards spell the same Vietnamese letter in more than one way.
    scrypt(password.normalize('NFC'), salt, KEY_BYTES, { N, r, p, maxmem: 2 ** 28 }, (error, key) =>
      error ? reject(error) : resolve(key),
    ),
  );

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString('base64url');
  return ['scrypt', COSTS.join(), salt, (await derive(password, salt, COSTS)).toString('base64url')].join(
    '$',
  );
}

/** It takes as long where there is no hash, so that the time does not tell which names exist. */
export async function matchesHash(password: string, hash = ''): Promise<boolean> {
  const [, costs = COSTS.join(), salt = '', key] = hash.split('$');
  const derived = await derive(password, salt, costs.split(',').map(Number));
  return key !== undefined && timingSafeEqual(derived, Buffer.from(key, 'base64url'));
}
