// The host app's keys as the environment gives them. One that would fail at every sign-in stops the start.
import { createPublicKey, type KeyObject } from 'node:crypto';
import { OperatorError } from '../operator-error';
import { attempt, sharedSecret, withLines } from './secrets';

const LEAST_RSA_BITS = 2048;
const CURVES = ['prime256v1', 'secp384r1', 'secp521r1'];
const PEM_BLOCK = /-----BEGIN [^-]+-----[^-]+-----END [^-]+-----/g;
const ADVICE =
  "Give the PEM public key itself, with its dashed lines, or the shared secret. A key set's address belongs in APP_TOKEN_JWKS_URL.";

/** jose would load these keys, and then refuse every token. */
function weaknessOf({ asymmetricKeyType: type, asymmetricKeyDetails }: KeyObject): string | undefined {
  const { modulusLength = 0, namedCurve = '' } = asymmetricKeyDetails ?? {};
  if (type === 'rsa')
    return modulusLength < LEAST_RSA_BITS ? `an RSA key of only ${modulusLength} bits` : undefined;
  return type === 'ed25519' || CURVES.includes(namedCurve)
    ? undefined
    : `a key of the type ${namedCurve || String(type)}`;
}

const unreadable = (name: string) =>
  new OperatorError(`${name} holds an unreadable PEM public key. Copy each whole, with its dashed lines.`);

function publicKey(name: string, pem: string): KeyObject {
  const key = attempt(() => createPublicKey(pem));
  if (!key) throw unreadable(name);
  const weakness = weaknessOf(key);
  if (!weakness) return key;
  throw new OperatorError(
    `${name} holds ${weakness}, with which no token can be verified. Have the app's backend sign with RSA of ${LEAST_RSA_BITS} bits or more, P-256, P-384, P-521 or Ed25519, and give that public key.`,
  );
}

/** Any number of PEM public keys, or one shared secret. */
export function hostKeys(name: string, text: string): KeyObject[] {
  if (!text.includes('-----')) return [sharedSecret(name, text, ADVICE)];
  const lines = withLines(text);
  if (lines.replace(PEM_BLOCK, '').includes('-----')) throw unreadable(name);
  return [...lines.matchAll(PEM_BLOCK)].map(([pem]) => publicKey(name, pem));
}
