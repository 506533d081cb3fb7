// The operator's side of the outbox, on loopback: a webhook endpoint that verifies, and a real SMTP server.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { Webhook } from 'standardwebhooks';

export const EVENTS_SECRET = `whsec_${btoa('an-events-secret-for-the-tests-only')}`;
export const SMTP_PASSWORD = 'an-smtp-password-for-the-tests';

/** `answer` gives the status for a verified event, alone or with headers, or a promise of it. One that does not verify gets 401. */
export async function startEventReceiver(answer = (_event): unknown => 204, secret = EVENTS_SECRET) {
  const verifier = new Webhook(secret);
  const tries = [];
  const server = createServer(async (request, response) => {
    try {
      const body = verifier.verify(await text(request), request.headers);
      const event = {
        id: request.headers['webhook-id'],
        authorization: request.headers.authorization,
        ...body,
      };
      tries.push(event);
      const [status, headers] = [await answer(event)].flat();
      response.writeHead(status, { Location: '/elsewhere', ...headers }).end();
    } catch {
      response.writeHead(401).end();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    tries,
    env: { EVENTS_URL: `http://127.0.0.1:${server.address().port}/events`, EVENTS_SECRET },
    close: () => void server.close().closeAllConnections(),
  };
}

/** `refuse` gives the SMTP reply, or its code, with which to turn a recipient away. A mail is accepted once `accept` ends. */
export async function startMailServer(
  refuse = (_address): unknown => undefined,
  accept = (_mail): unknown => undefined,
) {
  const [mails, logins] = [[], []];
  const server = new SMTPServer({
    hideSTARTTLS: true,
    allowInsecureAuth: true,
    disableReverseLookup: true,
    onAuth({ username, password }, _session, done) {
      logins.push(username);
      done(password === SMTP_PASSWORD ? null : new Error(`Wrong password ${password}`), { user: 'telco' });
    },
    onRcptTo({ address }, _session, done) {
      const [, code, words] = /^(\d+) ?(.*)/.exec(refuse(address)) ?? [];
      done(
        code && Object.assign(new Error(words || `No mail for ${address}`), { responseCode: Number(code) }),
      );
    },
    async onData(stream, { envelope }, done) {
      mails.push({ to: envelope.rcptTo.map(({ address }) => address), raw: await text(stream) });
      await accept(mails.at(-1));
      done();
    },
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    mails,
    logins,
    env: {
      SMTP_URL: `smtp://telco:${SMTP_PASSWORD}@127.0.0.1:${server.server.address().port}`,
      MAIL_FROM: 'Telco <no-reply@example.com>',
    },
    close: () => new Promise((resolve) => server.close(resolve)),
  };
}
