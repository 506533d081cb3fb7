import { afterEach, describe, expect, test, vi } from 'vitest';
import { DAY, MINUTE } from '../../server/platform/clock';
import { retryMessages } from '../../server/platform/outbox/deliver';
import { EVENTS_SECRET, startEventReceiver } from '../support/receivers';
import { lastingDatabase } from './harness';
import { after, names, open } from './outbox-steps';

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

describe('an event', () => {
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
});
