import { Socket } from 'node:net';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../server/platform/clock';
import { readConfig } from '../../server/platform/config';
import { notifyAndMail } from '../../server/platform/inbox/notify';
import { retryMessages } from '../../server/platform/outbox/deliver';
import { emit } from '../../server/platform/outbox/queue';
import { contextOf, inTransaction } from '../../server/platform/services';
import { startWorker } from '../../server/platform/jobs/worker';
import { EVENTS_SECRET, SMTP_PASSWORD, startEventReceiver, startMailServer } from '../support/receivers';
import { lastingDatabase, startApi } from './harness';

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

async function open(receiver, options = {}) {
  onTestFinished(() => receiver?.close());
  const api = await startApi({ ...options, env: { ...receiver?.env, ...options.env } });
  onTestFinished(api.close);
  const queue = async (stream, fullname, services = api.services) =>
    emit(await contextOf(services), 'advice.requested', stream, {
      customer_id: 'KH',
      fullname,
      phone: '',
      email: '',
    });
  const mail = async (email, title = 'Biên nhận', facts = []) =>
    notifyAndMail(await contextOf(api.services), {
      customerId: 'KH',
      email,
      title,
      body: 'Cảm ơn Quý khách.',
      facts,
    });
  const rows = () => api.db.selectFrom('outbox').selectAll().orderBy('id').execute();
  return { ...api, queue, mail, rows };
}

const names = ({ tries }) => tries.map(({ data }) => data.fullname);
const after = (ms) => vi.setSystemTime(Date.now() + ms);

describe('events', () => {
  test('one is delivered once, signed, and only if its transaction commits', async () => {
    const receiver = await startEventReceiver();
    const api = await open(receiver);
    const undone = inTransaction(api.services, async (inside) => {
      await api.queue('a', 'undone', inside);
      throw new Error('refused');
    });
    await expect(undone).rejects.toThrow('refused');
    await api.queue('a', 'Nguyễn “Mẫu”');
    await api.work('events', 'events');
    expect(receiver.tries).toMatchObject([
      {
        type: 'advice.requested',
        sandbox: true,
        timestamp: expect.stringMatching(/Z$/),
        data: { fullname: 'Nguyễn “Mẫu”' },
      },
    ]);
  });

  test('a refused one keeps its id, is tried again within 10 s, and is given up after three days', async () => {
    const receiver = await startEventReceiver(() => 500);
    const api = await open(receiver);
    const start = Date.now();
    vi.setSystemTime(start);
    await api.queue('a', 'first');
    const times = [];
    for (let [row] = await api.rows(); row.state === 'pending'; [row] = await api.rows()) {
      vi.setSystemTime(row.due_at - 1);
      await api.work('events');
      expect(receiver.tries).toHaveLength(times.length);
      after(1);
      times.push(Date.now() - start);
      await api.work('events');
    }
    expect(times[0]).toBe(0);
    expect(times[1]).toBeGreaterThanOrEqual(5000);
    expect(times[1]).toBeLessThan(7500);
    expect(times.at(-1)).toBeGreaterThan(3 * DAY);
    expect(times.at(-1)).toBeLessThan(3 * DAY + 6 * HOUR);
    expect(new Set(receiver.tries.map(({ id }) => id)).size).toBe(1);
    expect(await api.rows()).toMatchObject([{ state: 'failed', error: 'HTTP 500', tries: times.length }]);
    expect(api.logs.at(-1)).toMatchObject({ level: 'error', event: 'delivery given up' });
  });

  test('a failure holds back its own stream and no other', async () => {
    let status = 302;
    const receiver = await startEventReceiver(({ data }) => (data.fullname === 'a1' ? status : 200));
    const api = await open(receiver);
    for (const name of ['a1', 'a2', 'b1', 'b2']) await api.queue(name[0], name);
    await api.work('events');
    await api.queue('a', 'a3');
    await api.work('events');
    expect(names(receiver).sort()).toEqual(['a1', 'b1', 'b2']);
    status = 200;
    after(10_000);
    await api.work('events');
    expect(names(receiver).slice(3)).toEqual(['a1', 'a2', 'a3']);
    expect((await api.rows()).filter(({ state, error }) => state !== 'sent' || error)).toEqual([]);
  });

  test('a receiver that hangs delays no call and no other event, and a lost try is made again', async () => {
    let release;
    const hung = new Promise((resolve) => (release = resolve));
    const receiver = await startEventReceiver(() => (receiver.tries.length === 1 ? hung : 200));
    const api = await open(receiver, { env: { DATABASE_POOL: '1' } });
    const stop = startWorker(api.services);
    await api.queue('a', 'hangs');
    await expect.poll(() => names(receiver), { timeout: 5000 }).toEqual(['hangs']);
    expect((await (await api.signIn('active')).service('detail')).status).toBe(1);
    await api.queue('b', 'passes');
    await expect.poll(async () => (await api.rows()).at(-1).state, { timeout: 5000 }).toBe('sent');
    // To the queue, a try that never ends is the same as an instance that was killed in it.
    after(14_000);
    await expect.poll(() => names(receiver), { timeout: 5000 }).toEqual(['hangs', 'passes', 'hangs']);
    release(500);
    await stop();
    expect(await api.rows()).toMatchObject([{ state: 'sent', error: null }, { state: 'sent' }]);
  });

  test('instances share the queue: each event goes once, in the order of its stream', async () => {
    const receiver = await startEventReceiver();
    const env = await lastingDatabase();
    const first = await open(receiver, { env });
    // Two connections to one SQLite file would block each other within this one process.
    const second = env.DATABASE_URL ? await open(receiver, { env }) : first;
    const sent = Array.from({ length: 300 }, (_, index) => `${index % 100} ${Math.floor(index / 100)}`);
    await inTransaction(first.services, async (inside) => {
      for (const name of sent) await first.queue(name.split(' ')[0], name, inside);
    });
    await Promise.all([first.work('events'), second.work('events')]);
    const byStream = (list) => list.toSorted((a, b) => parseInt(a) - parseInt(b));
    expect(byStream(names(receiver))).toEqual(byStream(sent));
  });

  test('during a rotation, a receiver with either secret takes it', async () => {
    const next = `whsec_${btoa('the-next-events-secret-for-the-tests')}`;
    for (const secret of [EVENTS_SECRET, next]) {
      const receiver = await startEventReceiver(() => 204, secret);
      const api = await open(receiver, {
        env: { EVENTS_SECRET: next, EVENTS_SECRET_PREVIOUS: EVENTS_SECRET },
      });
      await api.queue('a', 'rotated');
      await api.work('events');
      expect(await api.rows()).toMatchObject([{ state: 'sent' }]);
    }
  });

  test('the first try too waits 15 to 30 s for its answer', async () => {
    const timeout = vi.spyOn(AbortSignal, 'timeout').mockImplementation(() => AbortSignal.abort());
    const api = await open(await startEventReceiver());
    await api.queue('a', 'slow');
    await api.work('events');
    expect(timeout.mock.calls).toEqual([[20_000]]);
    expect(await api.rows()).toMatchObject([{ state: 'pending', error: 'ETIMEDOUT' }]);
  });

  test('those that failed together are not tried again together', async () => {
    const api = await open(await startEventReceiver(() => 500));
    vi.setSystemTime(Date.now());
    for (let stream = 0; stream < 20; stream++) await api.queue(`${stream}`, 'refused');
    await api.work('events');
    expect(new Set((await api.rows()).map(({ due_at }) => due_at)).size).toBeGreaterThan(10);
  });

  test.each([
    [429, () => undefined, 5000],
    [502, () => 'soon', 5000],
    [504, () => undefined, 5000],
    [429, () => '120', 2 * MINUTE],
    [503, () => new Date(Date.now() + 2 * MINUTE).toUTCString(), 2 * MINUTE],
  ])('after %i every event waits, and then they start one at a time', async (status, retryAfter, waitMs) => {
    vi.setSystemTime(Math.floor(Date.now() / 1000) * 1000);
    const underWay = [];
    const receiver = await startEventReceiver(async ({ data }) => {
      if (data.fullname === 'first') return [status, retryAfter() && { 'Retry-After': retryAfter() }];
      underWay.push((await api.rows()).filter(({ state, tries }) => state === 'pending' && tries).length - 1);
      return 204;
    });
    const api = await open(receiver);
    await api.queue('a', 'first');
    await api.work('events');
    expect((await api.rows())[0].due_at).toBeGreaterThanOrEqual(Date.now() + waitMs);
    await api.db
      .updateTable('outbox')
      .set({ due_at: Date.now() + DAY })
      .execute();
    for (const name of ['b', 'c', 'd']) await api.queue(name, name);
    after(waitMs - 1);
    await api.work('events');
    expect(underWay).toEqual([]);
    after(1);
    await api.work('events');
    expect(underWay).toEqual([1, 1, 1]);
  });

  test('after 410 nothing is sent, even after a restart, until staff retry or the address changes', async () => {
    let status = 410;
    const receiver = await startEventReceiver(() => status);
    const env = await lastingDatabase();
    const before = await open(receiver, { env });
    await before.queue('a', 'gone');
    await before.work('events');
    status = 204;
    const api = await open(receiver, { env });
    await api.queue('b', 'waits');
    after(DAY);
    await api.work('events');
    expect(await api.rows()).toMatchObject([{ state: 'failed', error: 'HTTP 410', tries: 1 }, { tries: 0 }]);
    const moved = await open(receiver, { env: { ...env, EVENTS_URL: `${receiver.env.EVENTS_URL}/new` } });
    await moved.work('events');
    await retryMessages(api.db, null);
    await api.work('events');
    expect(names(receiver)).toEqual(['gone', 'waits', 'gone']);
  });

  test('one that was given up is not overtaken in its stream', async () => {
    let status = 500;
    const receiver = await startEventReceiver(() => status);
    const api = await open(receiver);
    await api.queue('a', 'a1');
    await api.db.updateTable('outbox').set({ tries: 14 }).execute();
    await api.queue('a', 'a2');
    await api.work('events');
    status = 204;
    await api.queue('a', 'a3');
    after(DAY);
    await api.work('events');
    expect(await api.rows()).toMatchObject([{ state: 'failed' }, { tries: 0 }, { tries: 0 }]);
    await retryMessages(api.db, (await api.rows())[0].id);
    await api.work('events');
    expect(names(receiver)).toEqual(['a1', 'a1', 'a2', 'a3']);
  });

  test('production warns without EVENTS_URL, and hands over what waited once it is set', async () => {
    const env = await lastingDatabase();
    const before = await open(undefined, { env, production: true });
    expect(before.logs).toContainEqual(
      expect.objectContaining({
        level: 'warn',
        event: expect.stringMatching(/EVENTS_URL.*nothing is handed over/),
      }),
    );
    await before.queue('a', 'waited');
    await before.work('events');
    const receiver = await startEventReceiver();
    const later = await open(receiver, { env, production: true });
    await later.work('events');
    expect(names(receiver)).toEqual(['waited']);
    expect(receiver.tries[0]).not.toHaveProperty('sandbox');
    expect(JSON.stringify(later.logs)).not.toContain('EVENTS_URL');
  });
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

test('no secret reaches the log or the queue, though the receivers quote them', async () => {
  const [receiver, server] = [await startEventReceiver(() => 403), await startMailServer()];
  onTestFinished(server.close);
  const env = {
    ...server.env,
    EVENTS_URL: `${receiver.env.EVENTS_URL.replace('//', '//telco:secret-one@')}?key=secret-two`,
    SMTP_URL: server.env.SMTP_URL.replace(SMTP_PASSWORD, 'secret-three'),
  };
  const api = await open(receiver, { env });
  await api.queue('a', 'refused');
  await api.mail('khach@example.com');
  await api.work('events', 'mail');
  expect(receiver.tries[0].authorization).toBe(`Basic ${btoa('telco:secret-one')}`);
  expect(api.logs.map(({ reason }) => reason)).toEqual(['HTTP 403', 'SMTP 535']);
  expect(JSON.stringify([api.logs, await api.rows()])).not.toMatch(/secret-|whsec_/);
});

test.each([
  [{ EVENTS_URL: 'secret-host/events', EVENTS_SECRET }, 'EVENTS_URL must start with'],
  [{ EVENTS_URL: 'https://example.com' }, 'needs EVENTS_SECRET'],
  [{ EVENTS_URL: 'https://example.com', EVENTS_SECRET: 'whsec_secret-' }, 'needs EVENTS_SECRET'],
  [
    { EVENTS_URL: 'https://example.com', EVENTS_SECRET, EVENTS_SECRET_PREVIOUS: 'secret-' },
    'EVENTS_SECRET_PREVIOUS',
  ],
  [{ EVENTS_URL: 'http://telco:secret-@example.com', EVENTS_SECRET }, 'holds a password'],
  [{ SMTP_URL: 'user:secret-@example.com', MAIL_FROM: 'a@example.com' }, 'SMTP_URL must start with'],
  [{ SMTP_URL: 'smtps://example.com' }, 'needs MAIL_FROM'],
])('%j is refused at start, unquoted', (env, message) => {
  expect(() => readConfig(env, true)).toThrow(message);
  expect(() => readConfig(env, true)).not.toThrow('secret-');
});
