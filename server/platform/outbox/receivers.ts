import { Webhook } from 'standardwebhooks';
import { readVariable, type Env, type VariableName } from '../environment';
import { OperatorError } from '../operator-error';

/** Where the outbox delivers. Either address may hold a password, so no message quotes one. */
export interface Receivers {
  event?: { url: string; signers: Webhook[] };
  mail?: { url: string; from: string };
}

/** 24 bytes, the least that Standard Webhooks allows. */
const SECRET = /^whsec_[A-Za-z\d+/]{32,}={0,2}$/;

const protocolOf = (url: string) => (URL.canParse(url) ? new URL(url).protocol : '');

/** A password may travel in clear only where it never leaves this machine. */
const needsTls = ({ password, hostname }: URL) =>
  password !== '' && !/^(localhost|127(\.\d+){3}|\[::1\])$/i.test(hostname);

function signerOf(name: string, secret: string): Webhook {
  if (SECRET.test(secret) && secret.slice('whsec_'.length).length % 4 === 0) return new Webhook(secret);
  throw new OperatorError(
    `EVENTS_URL needs ${name} to be whsec_ and at least 24 bytes in base64. Make one with \`echo whsec_$(openssl rand -base64 32)\`.`,
  );
}

function eventReceiver(url: string, secret: string, previous: string): Receivers['event'] {
  if (!/^https?:$/.test(protocolOf(url)))
    throw new OperatorError('EVENTS_URL must start with https:// or http://.');
  if (protocolOf(url) === 'http:' && needsTls(new URL(url)))
    throw new OperatorError('EVENTS_URL holds a password, so it must start with https://.');
  const signers = [signerOf('EVENTS_SECRET', secret)];
  if (previous) signers.push(signerOf('EVENTS_SECRET_PREVIOUS', previous));
  return { url, signers };
}

function mailReceiver(text: string, from: string): Receivers['mail'] {
  if (!/^smtps?:$/.test(protocolOf(text)))
    throw new OperatorError('SMTP_URL must start with smtps:// or smtp://.');
  if (!from.includes('@'))
    throw new OperatorError('SMTP_URL needs MAIL_FROM, such as "Telco <no-reply@example.com>".');
  const url = new URL(text);
  // This goes into the address, because nodemailer lets the address's query override a separate option.
  if (needsTls(url)) url.searchParams.set('requireTLS', 'true');
  return { url: url.href, from };
}

export function readReceivers(env: Env): Receivers {
  const given = (name: VariableName) => readVariable(env, name);
  return {
    event: given('EVENTS_URL')
      ? eventReceiver(given('EVENTS_URL'), given('EVENTS_SECRET'), given('EVENTS_SECRET_PREVIOUS'))
      : undefined,
    mail: given('SMTP_URL') ? mailReceiver(given('SMTP_URL'), given('MAIL_FROM')) : undefined,
  };
}
