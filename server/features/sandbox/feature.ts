import { boolean, defaulted, number, size, string, type } from 'superstruct';
import type { ClockAnswer } from '../../../src/contract/sandbox';
import { issueLink } from '../../auth/links';
import { readClock, readOffsetDays, writeOffsetDays } from '../../clock';
import type { Feature } from '../../feature';
import { partsOf } from '../../feature-parts';
import { badRequest, WholeAnswer } from '../../http/answers';
import { anyone, post, raw, read, type Call } from '../../http/route';
import { sendJson } from '../../http/send';
import { inTransaction, type Context } from '../../services';
import { playGateway } from './gateway';
import { expire, issueAppToken, listPersonas } from './tokens';

const FARTHEST_DAYS = 36_500;

const get = (path: string, answer: (context: Context) => object | Promise<object>) =>
  raw({ method: 'GET', path }, anyone, async (call) => sendJson(call.http, await answer(call)));

const showClock = async (context: Context): Promise<ClockAnswer> => ({
  now: new Date(await readClock(context)).toISOString(),
  offsetDays: await readOffsetDays(context.db),
});

const moveClock = read(
  type({
    advanceDays: defaulted(size(number(), -FARTHEST_DAYS, FARTHEST_DAYS), 0),
    reset: defaulted(boolean(), false),
  }),
  async ({ advanceDays, reset }, call: Call<object>) => {
    const days = (reset ? 0 : await readOffsetDays(call.db)) + advanceDays;
    if (Math.abs(days) > FARTHEST_DAYS) throw badRequest('Đồng hồ chỉ lệch được tối đa 100 năm.');
    await writeOffsetDays(call.db, days);
    return new WholeAnswer(await showClock(call));
  },
);

const sampleLink = read(type({ kind: string() }), async ({ kind }, call: Call<object>) => {
  const links = partsOf(call.features, 'links');
  const link = links.get(kind);
  if (!link) throw badRequest(`Trường kind phải là một trong: ${[...links.keys()].join(', ')}.`);
  const subject = await inTransaction(call, (context) => link.sample(context));
  return new WholeAnswer({ url: await issueLink(call, kind, link, subject) });
});

export const feature: Feature = {
  sandboxRoutes: () => [
    get('/sandbox/settings', ({ settings }) => settings),
    get('/sandbox/personas', (context) => ({ personas: listPersonas(context) })),
    post('/sandbox/token', anyone, issueAppToken),
    post('/sandbox/expire', anyone, expire),
    post('/sandbox/payment', anyone, playGateway),
    get('/sandbox/clock', showClock),
    post('/sandbox/clock', anyone, moveClock),
    post('/sandbox/link', anyone, sampleLink),
  ],
};
