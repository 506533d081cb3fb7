import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { DAY, HOUR } from '../../server/platform/clock';
import { readConfig } from '../../server/platform/config';
import { inTransaction } from '../../server/platform/services';
import { startWorker } from '../../server/platform/jobs/worker';
import { EVENTS_SECRET, SMTP_PASSWORD, startEventReceiver, startMailServer } from '../support/receivers';
import { lastingDatabase } from './harness';
import { after, names, open } from './outbox-steps';

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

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

  test('production hands over what waited for EVENTS_URL once it is set', async () => {
    const env = await lastingDatabase();
    const before = await open(undefined, { env, production: true });
    await before.queue('a', 'waited');
    await before.work('events');
    const receiver = await startEventReceiver();
    const later = await open(receiver, { env, production: true });
    await later.work('events');
    expect(names(receiver)).toEqual(['waited']);
    expect(receiver.tries[0]).not.toHaveProperty('sandbox');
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
