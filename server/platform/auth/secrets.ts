// Shared secrets as the environment gives them. Text that others can know or guess would let them sign.
import { createPublicKey, createSecretKey, X509Certificate, type KeyObject } from 'node:crypto';
import { existsSync } from 'node:fs';
import { OperatorError } from '../operator-error';

export function attempt<Made>(make: () => Made): Made | undefined {
  try {
    return make();
  } catch {
    return undefined;
  }
}

/** Many environment files cannot hold a line break. */
export const withLines = (text: string) => text.replaceAll('\\n', '\n');

const isAddress = (text: string) =>
  /^["'<]?[a-z][a-z\d+.-]*:\/\//i.test(text) || /^([a-z\d-]+\.)+([a-z]{2,}|\d+)(:\d+)?(\/\S*)?$/.test(text);

/** One random secret in 64 starts with a slash in base64. Unlike a path, it has capitals and no punctuation. */
const isPath = (text: string) =>
  /\.(pem|pub|key|crt|cer|der|jwks?|json|txt)$/i.test(text) ||
  (/^(~?\/|\.\.?\/|[a-z]:\\)[\w .@/\\-]+$/i.test(text) && !/^(?=.*[A-Z])[A-Za-z\d/]+$/.test(text)) ||
  existsSync(text);

const isKeyText = (text: string) => /-----BEGIN|"kty"\s*:|^\{\s*"\w+"\s*:|^(ssh|ecdsa)-\S+ AAAA/.test(text);

const isKeyBytes = (key: Buffer) =>
  isKeyText(key.toString('latin1')) ||
  !!attempt(() => createPublicKey({ key, format: 'der', type: 'spki' })) ||
  !!attempt(() => createPublicKey({ key, format: 'der', type: 'pkcs1' })) ||
  !!attempt(() => new X509Certificate(key));

const isKey = (text: string) =>
  isKeyText(text) ||
  isKeyBytes(Buffer.from(withLines(text), 'base64')) ||
  isKeyBytes(Buffer.from(text, 'hex'));

function mistakeIn(text: string): string | undefined {
  if (isKey(text)) return 'a public key, a certificate or a JSON document';
  if (/^\$[({].*[)}]$/.test(text)) return 'a command or a variable that no shell has expanded';
  if (isAddress(text)) return 'an address';
  return isPath(text) ? "a file's path" : undefined;
}

/** The message never quotes the text, which may be a true secret after all. */
export function sharedSecret(
  name: string,
  text: string,
  advice = 'Make one with `openssl rand -hex 32`.',
): KeyObject {
  const mistake = mistakeIn(text);
  if (mistake) throw new OperatorError(`${name} looks like ${mistake}, which is no secret. ${advice}`);
  return createSecretKey(text, 'utf8');
}
