// The operator's side of the outbox, on loopback: a webhook endpoint that verifies, and a real SMTP server.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { Webhook } from 'standardwebhooks';

export const EVENTS_SECRET = `whsec_${btoa('an-events-secret-for-the-tests-only')}`;
export const SMTP_PASSWORD = 'an-smtp-password-for-the-tests';

/** `answer` gives the status for a verified event, or a promise of it. One that does not verify gets 401. */
export async function startEventReceiver(answer = (_event): number | Promise<number> => 204) {
  const verifier = new Webhook(EVENTS_SECRET);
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
      response.writeHead(await answer(event), { Location: '/elsewhere' }).end();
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

/** `refuse` gives the SMTP code with which to turn a recipient away. */
export async function startMailServer(refuse = (_address): number | undefined => undefined) {
  const mails = [];
  const server = new SMTPServer({
    hideSTARTTLS: true,
    allowInsecureAuth: true,
    disableReverseLookup: true,
    onAuth: ({ password }, _session, done) =>
      password === SMTP_PASSWORD
        ? done(null, { user: 'telco' })
        : done(new Error(`Wrong password ${password}`)),
    onRcptTo({ address }, _session, done) {
      const responseCode = refuse(address);
      done(responseCode && Object.assign(new Error(`No mail for ${address}`), { responseCode }));
    },
    async onData(stream, { envelope }, done) {
      mails.push({ to: envelope.rcptTo.map(({ address }) => address), raw: await text(stream) });
      done();
    },
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    mails,
    env: {
      SMTP_URL: `smtp://telco:${SMTP_PASSWORD}@127.0.0.1:${server.server.address().port}`,
      MAIL_FROM: 'Telco <no-reply@example.com>',
    },
    close: () => new Promise((resolve) => server.close(resolve)),
  };
}
