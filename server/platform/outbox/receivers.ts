import { Webhook } from 'standardwebhooks';
import type { Log } from '../log';
import { OperatorError } from '../operator-error';

/** Where the outbox delivers. Either address may hold a password, so no message quotes one. */
export interface Receivers {
  event?: { url: string; signer: Webhook };
  mail?: { url: string; from: string };
}

/** 24 bytes, the least that Standard Webhooks allows. */
const SECRET = /^whsec_[A-Za-z\d+/]{32,}={0,2}$/;

const protocolOf = (url: string) => (URL.canParse(url) ? new URL(url).protocol : '');

function eventReceiver(url: string, secret: string): Receivers['event'] {
  if (!/^https?:$/.test(protocolOf(url)))
    throw new OperatorError('EVENTS_URL must start with https:// or http://.');
  if (SECRET.test(secret) && secret.slice('whsec_'.length).length % 4 === 0)
    return { url, signer: new Webhook(secret) };
  throw new OperatorError(
    'EVENTS_URL needs EVENTS_SECRET: whsec_ and at least 24 bytes in base64. Make one with `echo whsec_$(openssl rand -base64 32)`.',
  );
}

function mailReceiver(url: string, from: string): Receivers['mail'] {
  if (!/^smtps?:$/.test(protocolOf(url)))
    throw new OperatorError('SMTP_URL must start with smtps:// or smtp://.');
  if (from.includes('@')) return { url, from };
  throw new OperatorError('SMTP_URL needs MAIL_FROM, such as "Telco <no-reply@example.com>".');
}

export function readReceivers(env: NodeJS.ProcessEnv): Receivers {
  const given = (name: string) => env[name]?.trim() ?? '';
  return {
    event: given('EVENTS_URL') ? eventReceiver(given('EVENTS_URL'), given('EVENTS_SECRET')) : undefined,
    mail: given('SMTP_URL') ? mailReceiver(given('SMTP_URL'), given('MAIL_FROM')) : undefined,
  };
}

export function warnOfMissingReceivers({ event }: Receivers, log: Log) {
  if (!event) log('warn', 'EVENTS_URL is not set: nothing is handed over, and events wait until it is');
}
