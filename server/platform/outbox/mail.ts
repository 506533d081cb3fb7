import { createTransport } from 'nodemailer';
import type { Channel, Failure } from './deliver';
import { renderLetter, type Letter } from './letter';

const SILENCE_LIMIT_MS = 10_000;
const LIMITS = {
  dnsTimeout: SILENCE_LIMIT_MS,
  connectionTimeout: SILENCE_LIMIT_MS,
  greetingTimeout: SILENCE_LIMIT_MS,
  socketTimeout: SILENCE_LIMIT_MS,
};

interface SmtpError {
  code?: string;
  command?: string;
  responseCode?: number;
}

/** Only a refused recipient is final. A refused password or sender is the operator's to mend, and then the mail goes. */
const failureOf = ({ code = 'ERROR', command, responseCode = 0 }: SmtpError): Failure => ({
  reason: responseCode ? `SMTP ${responseCode}` : code,
  final: command === 'RCPT TO' && responseCode >= 500,
});

export const mail: Channel = {
  name: 'mail',
  width: 4,
  // A mail takes several exchanges, and each may last up to the limit.
  limitMs: () => 12 * SILENCE_LIMIT_MS,
  async send({ message_id, body }, { config, settings }) {
    const receiver = config.receivers.mail;
    if (!receiver) return { reason: 'no SMTP_URL' };
    try {
      const letter = JSON.parse(body) as Letter;
      await createTransport({ url: receiver.url, ...LIMITS }).sendMail({
        from: receiver.from,
        to: { name: '', address: letter.to },
        messageId: `<${message_id}@${/@([\w.-]+)/.exec(receiver.from)?.[1] ?? 'localhost'}>`,
        headers: { 'Auto-Submitted': 'auto-generated', 'Content-Language': 'vi' },
        // The logo travels as an attachment: most mail programs drop a picture that is written into the markup.
        attachDataUrls: true,
        ...(await renderLetter(letter, settings)),
      });
      return undefined;
    } catch (error) {
      return failureOf(error as SmtpError);
    }
  },
};
