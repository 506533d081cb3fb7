import { MINUTE } from '../clock';
import { partsOf } from '../feature-parts';
import type { Channel, Failure } from './channel';
import { renderLetter, type Letter } from './letter';

/** RFC 5321 allows a relay ten minutes to accept a mail. One that we gave up on sooner would arrive twice. */
const SILENCE_LIMIT_MS = 10 * MINUTE;

interface SmtpError {
  code?: string;
  command?: string;
  response?: string;
  responseCode?: number;
}

/** RFC 3463's codes for a mailbox that is unknown, misspelt, moved or closed. 5.1.7 and 5.1.8 are about the sender. */
const NO_SUCH_MAILBOX = /^5\.(1\.([0-46]|10)|2\.1)$/;
const BLAMES_US = /relay|rcpthosts|sender|auth|access|denied|block|spam|polic|quota|limit/i;

/** A relay also answers RCPT with 5xx when it is our login, our address or our sender that it refuses. */
function isRecipientRefused({ command, response = '', responseCode = 0 }: SmtpError): boolean {
  if (command !== 'RCPT TO' || responseCode < 500) return false;
  const status = /^\d{3}[ -](5\.\d+\.\d+)/.exec(response)?.[1];
  if (status) return NO_SUCH_MAILBOX.test(status) && !/sender/i.test(response);
  return [501, 550, 551, 553].includes(responseCode) && !BLAMES_US.test(response);
}

/** Only a refused recipient is final. Anything else is the operator's to mend, and then the mail goes. */
const failureOf = (error: SmtpError): Failure => ({
  reason: error.responseCode ? `SMTP ${error.responseCode}` : (error.code ?? 'ERROR'),
  final: isRecipientRefused(error),
});

export const mail: Channel = {
  name: 'mail',
  width: 4,
  isStrictlyOrdered: false,
  async revise({ body }, context) {
    const letter = JSON.parse(body) as Letter;
    if (!letter.revise) return body;
    const reviser = partsOf(context.features, 'revisers').get(letter.revise.by);
    const revised = await reviser?.(letter, letter.revise.basis, context);
    return revised && JSON.stringify(revised);
  },
  async send({ message_id, body }, { config, settings }) {
    const receiver = config.receivers.mail;
    if (!receiver) return { reason: 'no SMTP_URL' };
    try {
      const letter = JSON.parse(body) as Letter;
      const { createTransport } = await import('nodemailer');
      await createTransport({ url: receiver.url, socketTimeout: SILENCE_LIMIT_MS }).sendMail({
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
