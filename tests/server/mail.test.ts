import { Socket } from 'node:net';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { MINUTE } from '../../server/platform/clock';
import { notifyAndMail } from '../../server/platform/inbox/notify';
import { contextOf } from '../../server/platform/services';
import { startWorker } from '../../server/platform/jobs/worker';
import { startMailServer } from '../support/receivers';
import { after, open } from './outbox-steps';

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

/** The parts of a raw mail, decoded. */
function partsOf(raw) {
  const fromQuoted = (text) =>
    decodeURIComponent(text.replaceAll('=\r\n', '').replaceAll('%', '%25').replaceAll('=', '%'));
  return raw
    .split(/\r\n--\S+\r\n/)
    .slice(1, 3)
    .map((part) => {
      const body = part.slice(part.indexOf('\r\n\r\n') + 4);
      return /Encoding: base64/.test(part) ? Buffer.from(body, 'base64').toString() : fromQuoted(body);
    });
}

describe('mail', () => {
  test('it arrives in Vietnamese under the brand, and text stays text', async () => {
    const server = await startMailServer();
    const api = await open(server);
    await api.mail('khach@example.com', 'Biên nhận\r\nBcc: x@example.com', [['<b>Áo</b> & mũ', '150.000đ']]);
    await api.mail('not an address');
    await api.work('mail', 'mail');
    expect(server.mails.map(({ to }) => to)).toEqual([['khach@example.com']]);
    const { raw } = server.mails[0];
    expect(raw).toContain('From: Telco <no-reply@example.com>');
    expect(raw).toContain(`Message-ID: <${(await api.rows())[0].message_id}@example.com>`);
    expect(raw.split('\r\n\r\n')[0]).not.toMatch(/^Bcc/im);
    const [plain, html] = partsOf(raw);
    expect(plain).toMatch(/Cảm ơn Quý khách.*<b>Áo<\/b> & mũ: 150.000đ.*liên hệ 1900 0000/s);
    expect(html).toContain('&lt;b&gt;Áo&lt;/b&gt; &amp; mũ');
  });

  test('a busy mailbox is tried again, and one that does not exist is not', async () => {
    const codes = { 'busy@example.com': 451, 'gone@example.com': 550 };
    const server = await startMailServer((address) => codes[address]);
    const api = await open(server);
    for (const address of Object.keys(codes)) await api.mail(address);
    await api.work('mail');
    delete codes['busy@example.com'];
    after(10_000);
    await api.work('mail');
    expect(await api.rows()).toMatchObject([
      { state: 'sent' },
      { state: 'failed', error: 'SMTP 550', tries: 1 },
    ]);
    expect(JSON.stringify(api.logs)).not.toContain('@example.com');
  });

  test.each([
    ['554 Relay access denied', 'pending'],
    ['554 5.7.1 <khach@example.com>: Relay access denied', 'pending'],
    ['550 relay not permitted', 'pending'],
    ['530 5.7.0 Authentication required', 'pending'],
    ['550 5.1.0 <no-reply@example.com>: Sender address rejected', 'pending'],
    ['550 5.1.1 User unknown in relay recipient table', 'failed'],
  ])('"%s" at RCPT leaves it %s', async (reply, state) => {
    const api = await open(await startMailServer(() => reply));
    await api.mail('khach@example.com');
    await api.work('mail');
    expect(await api.rows()).toMatchObject([{ state, error: `SMTP ${reply.slice(0, 3)}` }]);
  });

  test('a relay may take ten minutes to accept it, and gets no copy meanwhile', async () => {
    const silence = vi.spyOn(Socket.prototype, 'setTimeout');
    const accepted = {};
    const server = await startMailServer(
      undefined,
      () => new Promise((resolve) => (accepted.resolve = resolve)),
    );
    const api = await open(server);
    await api.mail('khach@example.com');
    const slow = api.work('mail');
    await expect.poll(() => server.mails).toHaveLength(1);
    expect(silence).toHaveBeenCalledWith(10 * MINUTE);
    after(10 * MINUTE);
    const now = performance.now.bind(performance);
    vi.spyOn(performance, 'now').mockImplementation(() => now() + 10 * MINUTE);
    await expect.poll(async () => (await api.rows())[0].due_at).toBeGreaterThan(Date.now());
    await api.work('mail');
    accepted.resolve();
    await slow;
    expect([server.mails.length, await api.rows()]).toMatchObject([1, [{ state: 'sent', tries: 1 }]]);
  });

  test('a password for another machine is never sent without TLS, whatever the address says', async () => {
    const server = await startMailServer();
    const SMTP_URL = `${server.env.SMTP_URL.replace('127.0.0.1', 'relay.invalid')}?requireTLS=false&ignoreTLS=true`;
    const api = await open(server, { env: { SMTP_URL } });
    // The test's own server, which has no TLS, stands in for that machine.
    const { mail } = api.services.config.receivers;
    mail.url = mail.url.replace('relay.invalid', '127.0.0.1');
    await api.mail('khach@example.com');
    await api.work('mail');
    expect([server.logins, server.mails, await api.rows()]).toMatchObject([
      [],
      [],
      [{ state: 'pending', tries: 1 }],
    ]);
  });

  test('a receipt passes thousands of reminders, though the relay hangs on each of those', async () => {
    let release;
    const hung = new Promise((resolve) => (release = resolve));
    const server = await startMailServer(undefined, ({ to }) =>
      to[0] === 'khach@example.com' ? undefined : hung,
    );
    const api = await open(server);
    const remind = async (email) =>
      notifyAndMail(await contextOf(api.services), {
        customerId: 'KH',
        email,
        title: 'Nhắc',
        body: '',
        facts: [],
        isBulk: true,
      });
    await remind('khac@example.com');
    const [reminder] = await api.rows();
    for (let batch = 0; batch < 5; batch++) {
      const copy = (_, index) => ({ ...reminder, id: undefined, stream: `${batch} ${index}` });
      await api.db
        .insertInto('outbox')
        .values(Array.from({ length: 1000 }, copy))
        .execute();
    }
    await remind('khach@example.com');
    const stop = startWorker(api.services);
    await expect.poll(() => server.mails, { timeout: 5000 }).toHaveLength(3);
    await api.mail('khach@example.com');
    const sent = api.db.selectFrom('outbox').select('type').where('state', '=', 'sent').orderBy('id');
    await expect
      .poll(() => sent.execute(), { timeout: 5000 })
      .toEqual([{ type: 'Nhắc' }, { type: 'Biên nhận' }]);
    const stopped = stop();
    release();
    await stopped;
    expect(server.mails).toHaveLength(5);
  });
});
