import type { ClockAnswer } from '../../src/contract/sandbox';
import * as calls from '../../src/contract/sandbox';
import { issueLink } from '../platform/auth/links';
import { readClock, readOffsetDays, writeOffsetDays } from '../platform/clock';
import type { Feature } from '../platform/feature';
import { partsOf } from '../platform/feature-parts';
import { badRequest } from '../platform/http/answers';
import { read } from '../platform/http/read';
import { inTransaction, type Context } from '../platform/services';
import { playGateway } from './gateway';
import { expire, issueAppToken, listPersonas } from './tokens';

const showClock = async (context: Context): Promise<ClockAnswer> => ({
  now: new Date(await readClock(context)).toISOString(),
  offsetDays: await readOffsetDays(context.db),
});

const moveClock = read(calls.moveClock, async ({ advanceDays = 0, reset }, call) => {
  const days = (reset ? 0 : await readOffsetDays(call.db)) + advanceDays;
  if (Math.abs(days) > calls.FARTHEST_DAYS) throw badRequest('Đồng hồ chỉ lệch được tối đa 100 năm.');
  await writeOffsetDays(call.db, days);
  return showClock(call);
});

const sampleLink = read(calls.makeLink, async ({ kind }, call) => {
  const links = partsOf(call.features, 'links');
  const link = links.get(kind);
  if (!link) throw badRequest(`Trường kind phải là một trong: ${[...links.keys()].join(', ')}.`);
  const subject = await inTransaction(call, (context) => link.sample(context));
  return { url: await issueLink(call, kind, link, subject) };
});

export const feature: Feature = {
  handlers: [
    read(calls.getSettings, (_data, { settings }) => settings),
    read(calls.listPersonas, (_data, call) => ({ personas: listPersonas(call) })),
    issueAppToken,
    expire,
    playGateway,
    read(calls.getClock, (_data, call) => showClock(call)),
    moveClock,
    sampleLink,
  ],
};
