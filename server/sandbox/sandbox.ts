// The one way into this folder. Only a sandbox loads it, with an `import()` in create-api.ts.
import type { ClockAnswer } from '../../src/contract/sandbox';
import * as calls from '../../src/contract/sandbox';
import { readClock, readOffsetDays, writeOffsetDays } from '../platform/clock';
import type { Feature } from '../platform/feature';
import { badRequest } from '../platform/http/answers';
import { change, read } from '../platform/http/read';
import { type Context } from '../platform/services';
import { playAutoPay } from './auto-pay';
import { playGateway } from './gateway';
import { sampleLink } from './links';
import { showOutbox, showTelemetry } from './records';
import { addSharedSamples } from './samples/seed';
import { sampleSignIn } from './staff-sign-in';
import { standIns } from './stand-ins/handlers';
import { testUploads } from './test-uploads/handlers';
import { expire, issueAppToken, listPersonas } from './tokens';

const showClock = async (context: Context): Promise<ClockAnswer> => ({
  now: new Date(await readClock(context)).toISOString(),
  offsetDays: await readOffsetDays(context.db),
});

const moveClock = change(calls.moveClock, async ({ advanceDays = 0, reset }, call) => {
  const days = (reset ? 0 : await readOffsetDays(call.db)) + advanceDays;
  if (Math.abs(days) > calls.FARTHEST_DAYS) throw badRequest('Đồng hồ chỉ lệch được tối đa 100 năm.');
  await writeOffsetDays(call.db, days);
  return showClock(call);
});

const feature: Feature = {
  handlers: [
    read(calls.getSettings, (_data, { settings }) => settings),
    read(calls.listPersonas, (_data, call) => ({ personas: listPersonas(call) })),
    issueAppToken,
    expire,
    playGateway,
    playAutoPay,
    read(calls.getClock, (_data, call) => showClock(call)),
    moveClock,
    change(calls.chooseAddressLevels, ({ levels }, { config }) => {
      config.addressLevels = levels ?? config.addressLevels;
      return { levels: config.addressLevels };
    }),
    sampleLink,
    sampleSignIn,
    showOutbox,
    showTelemetry,
    ...standIns,
    ...testUploads,
  ],
};

export const sandbox = { feature, addSharedSamples };
