// The key pairs of mini-apps' access tokens, whose backends verify them with the public half.
import { createECDH, createPrivateKey, createPublicKey, hkdfSync, type KeyObject } from 'node:crypto';
import { calculateJwkThumbprint } from 'jose';
import { OperatorError } from '../operator-error';
import { attempt, withLines } from './secrets';

const P256 = 'prime256v1';

export function givenPair(name: string, text: string): KeyObject {
  const key = attempt(() => createPrivateKey(withLines(text)));
  if (key?.asymmetricKeyDetails?.namedCurve === P256) return key;
  throw new OperatorError(
    `${name} must be a P-256 private key as PEM. Unset it, and the server makes its own.`,
  );
}

/** Derived, so that every instance has the same pair, no backup holds it, and it rotates with the secret. */
export function derivedPair(secret: KeyObject): KeyObject {
  const scalar = Buffer.from(hkdfSync('sha256', secret, '', 'telco-webview mini-app key', 32));
  const curve = createECDH(P256);
  curve.setPrivateKey(scalar);
  // The point is one byte that names its format, and then its two coordinates.
  const point = curve.getPublicKey();
  const [x, y] = [point.toString('base64url', 1, 33), point.toString('base64url', 33)];
  const key = { kty: 'EC', crv: 'P-256', d: scalar.toString('base64url'), x, y };
  return createPrivateKey({ key, format: 'jwk' });
}

export async function publicHalf(pair: KeyObject) {
  const { x = '', y = '' } = createPublicKey(pair).export({ format: 'jwk' });
  const key = { kty: 'EC', crv: 'P-256', x, y };
  return { ...key, kid: await calculateJwkThumbprint(key), alg: 'ES256', use: 'sig' };
}
