// Keys as the environment gives them. One that would fail at every sign-in, or let anybody in, stops the start.
import { createPrivateKey, createPublicKey, createSecretKey, type KeyObject } from 'node:crypto';
import { OperatorError } from '../operator-error';

const LEAST_RSA_BITS = 2048;
const P256 = 'prime256v1';
const CURVES = [P256, 'secp384r1', 'secp521r1'];

export const isPem = (text: string) => text.includes('-----');

function attempt(make: () => KeyObject): KeyObject | undefined {
  try {
    return make();
  } catch {
    return undefined;
  }
}

/** Many environment files cannot hold a line break. */
const withLines = (text: string) => text.replaceAll('\\n', '\n');

/** Taken for a shared secret, a public key would let whoever has it sign. */
const isBarePublicKey = (text: string) =>
  /"kty"\s*:|^(ssh|ecdsa)-\S+ AAAA/.test(text) ||
  !!attempt(() =>
    createPublicKey({ key: Buffer.from(withLines(text), 'base64'), format: 'der', type: 'spki' }),
  );

/** jose would load these keys, and then refuse every token. */
function weaknessOf({ asymmetricKeyType: type, asymmetricKeyDetails }: KeyObject): string | undefined {
  const { modulusLength = 0, namedCurve = '' } = asymmetricKeyDetails ?? {};
  if (type === 'rsa')
    return modulusLength < LEAST_RSA_BITS ? `an RSA key of only ${modulusLength} bits` : undefined;
  return type === 'ed25519' || CURVES.includes(namedCurve)
    ? undefined
    : `a key of the type ${namedCurve || String(type)}`;
}

export function hostKey(text: string): KeyObject {
  if (!isPem(text) && !isBarePublicKey(text)) return createSecretKey(text, 'utf8');
  const key = attempt(() => createPublicKey(withLines(text)));
  if (!key) {
    throw new OperatorError(
      'APP_TOKEN_KEY is not a readable PEM public key. Copy it whole, with its dashed lines.',
    );
  }
  const weakness = weaknessOf(key);
  if (!weakness) return key;
  throw new OperatorError(
    `APP_TOKEN_KEY is ${weakness}, with which no token can be verified. Have the app's backend sign with RSA of ${LEAST_RSA_BITS} bits or more, P-256, P-384, P-521 or Ed25519, and give that public key.`,
  );
}

export function miniAppKey(text: string): KeyObject {
  const key = attempt(() => createPrivateKey(withLines(text)));
  if (key?.asymmetricKeyDetails?.namedCurve === P256) return key;
  throw new OperatorError(
    'MINI_APP_KEY must be a P-256 private key as PEM. Make one with `openssl genpkey -algorithm EC -pkeyopt ec_paramgen_curve:P-256`.',
  );
}
