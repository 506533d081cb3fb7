import { screen } from '@testing-library/preact';
import { describe, expect, test, vi } from 'vitest';
import { open } from '../routes/purchase/samples';
import { ok, silence, unreachable } from '../support/fake-api';
import {
  address,
  back,
  BUY,
  leftFor,
  navigate,
  openPage,
  pass,
  quietConsole,
  tap,
} from '../support/open-page';

const LOST = 'Mất kết nối Internet';
const SURVEY = 'Khảo sát trải nghiệm';
const missing = () => Promise.reject(Object.assign(new Error('not loaded'), { name: 'ChunkLoadError' }));

/** Replaces how an area's chunks load. Returns the function that mends them. */
async function breakArea(area, load) {
  const groups = (await import('virtual:routes')).routeGroups.filter((group) => group.area === area);
  const spies = groups.map((group) => vi.spyOn(group, 'load').mockImplementation(load));
  return () => spies.forEach((spy) => spy.mockRestore());
}

describe('a lazy screen', () => {
  test.each([
    ['fails', unreachable],
    ['never answers', silence],
  ])(
    'on a connection that %s while onLine is true gets our error and retry, and no reload',
    async (_, probe) => {
      const { api, reload } = await open('home');
      const mend = await breakArea('feedback', missing);
      api.site = probe;
      await tap(SURVEY);
      await pass(10_000);
      expect([document.body.textContent, reload.mock.calls]).toEqual([expect.stringContaining(LOST), []]);
      mend();
      await tap('Thử lại');
      expect(document.body.textContent).not.toContain(LOST);
    },
  );

  test('that is gone after a deploy reloads once, and is then named', async () => {
    const logged = quietConsole();
    const reloads = [];
    for (let load = 0; load < 2; load++) {
      const { reload } = await open('home');
      await breakArea('feedback', missing);
      await tap(SURVEY);
      reloads.push(reload.mock.calls.length);
    }
    expect([reloads, logged.mock.calls]).toEqual([[1, 0], [[expect.stringMatching(/^CHUNK: .*survey/)]]]);
  });

  test('whose script throws is named, and is not blamed on the connection', async () => {
    const logged = quietConsole();
    const { reload } = await open('home');
    await breakArea('feedback', () => Promise.reject(new ReferenceError('process is not defined')));
    await tap(SURVEY);
    expect(logged).toHaveBeenCalledWith(
      expect.stringMatching(/survey: ReferenceError: process is not defined/),
    );
    expect([document.body.textContent, reload.mock.calls]).toEqual([
      expect.not.stringContaining('kết nối'),
      [],
    ]);
  });

  test.each([
    ['loads', silence],
    ['has failed', missing],
  ])('that %s leads back to the screen before', async (_, load) => {
    const { api, host } = await open('home');
    await breakArea('feedback', load);
    api.site = unreachable;
    await tap(SURVEY);
    await back(host);
    expect([address(), leftFor(host)]).toEqual([`${BUY}/home`, []]);
  });

  test('that was preloaded offline needs one retry, together with the sign-in', async () => {
    const { api } = await openPage({
      path: '/health',
      answers: { auth: unreachable, order_history: ok([]) },
    });
    const mend = await breakArea('purchase', missing);
    api.site = unreachable;
    await navigate('/preload');
    window.initServices({ data: { token: 'given', route: `${BUY}/history` } });
    await pass();
    mend();
    api.answers.auth = api.tokens;
    await tap('Thử lại');
    expect(screen.getByText('Bạn chưa có giao dịch nào')).toBeTruthy();
  });
});
