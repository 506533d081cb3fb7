// The pages in three deployments, beside the limit and two peers that do the same work. `npm run bench` runs it.
import { cpus, loadavg } from 'node:os';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../tools/browser.mjs';
import { startServer } from '../journeys/support/server';
import { deploymentsOn, type Deployments } from './deployments';
import { importLongStreetList } from './long-street-list';
import { purchase } from './purchase';
import { report, type Samples } from './report';
import { confirm, LIMIT_HOME, openScreen } from './screens';
import { createLine, LINE } from './slow-line';
import { openPhone, SLOWDOWN, type Phone, type Rig } from './slow-phone';
import { comeBack, HOME_BUTTON, startAndTap, startPreloaded } from './starts';

type Measures = Record<string, number>;
type Run = (rig: Rig, deployments: Deployments) => Promise<Measures>;

const named = (values: object, name: (key: string) => string) =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [name(key), value]));

async function withPhone(
  rig: Rig,
  origin: string,
  persona: string,
  use: (phone: Phone) => Promise<Measures>,
) {
  const phone = await openPhone(rig, origin, persona);
  return use(phone).finally(phone.close);
}

/** Its measures are named `what, where`, which is how the report finds each one's limit. */
const on =
  (where: string, persona: string, measure: (phone: Phone) => Promise<Measures>): Run =>
  async (rig, deployments) =>
    named(await withPhone(rig, await deployments[where](), persona, measure), (what) => `${what}, ${where}`);

const visits = (where: string, address?: string) =>
  on(where, 'new', async (phone) => ({
    ...named(await startAndTap(phone, address), (what) => `cold: ${what}`),
    ...named(await startAndTap(await comeBack(phone), address), (what) => `second visit: ${what}`),
  }));

/** On the limit and on the specified API, which is what most operators have. */
const beside = (persona: string, measure: (phone: Phone, isLimit: boolean) => Promise<Measures>) =>
  ['limit', 'specified API'].map((where) => on(where, persona, (phone) => measure(phone, where === 'limit')));

const cold = (screen: string) =>
  beside('expiring', async (phone, isLimit) => ({
    [`cold: ${screen}`]: await openScreen(phone, screen, isLimit),
  }));

const afterHome = (screens: string[]) =>
  beside('expiring', async (phone, isLimit) => {
    await phone.fullSpeed();
    await phone.open(isLimit ? LIMIT_HOME : '{buy}/home', HOME_BUTTON);
    const measures = {};
    for (const screen of screens) {
      phone = await comeBack(phone);
      measures[`after home: ${screen}`] = await openScreen(phone, screen, isLimit);
    }
    return measures;
  });

/** The first visit after a release downloads it, and the next one uses it. */
const release: Run = async (rig, deployments) => {
  const { origin, deploy } = await deployments.releasing();
  return withPhone(rig, origin, 'new', async (first) => {
    await first.fullSpeed();
    await startAndTap(first);
    const phone = await comeBack(first);
    deploy();
    rig.line.transfers.length = 0;
    const { prices } = await startAndTap(phone);
    await phone.fullSpeed();
    await phone.read('stopwatch.releaseWaiting()');
    const files = rig.line.transfers.filter(({ name }) => name.startsWith('GET'));
    return {
      'second visit: prices, first after a release': prices,
      'second visit: prices, next after a release': (await startAndTap(await comeBack(phone))).prices,
      'bytes of a release': files.reduce((sum, { bytes }) => sum + bytes, 0),
    };
  });
};

async function measurePurchase(phone: Phone) {
  const { screens, responses, ...rest } = await purchase(phone);
  return {
    ...named(screens, (tap) => `screen: ${tap}`),
    ...named(responses, (tap) => `response: ${tap}`),
    ...rest,
  };
}

const limit = visits('limit', LIMIT_HOME);
const PARTS: Record<string, Run[]> = {
  specified: [limit, visits('specified API')],
  origin: [limit, visits('another origin')],
  server: [limit, visits('our server')],
  peers: [limit, visits('React', '/'), visits('SvelteKit', '/')],
  reminder: [...cold('detail'), ...cold('renewal'), ...afterHome(['detail', 'renewal'])],
  shop: [...cold('shop list'), ...cold('cart')],
  release: [limit, release],
  confirm: beside('new', async (phone, isLimit) => ({
    'Confirm to the host': await confirm(phone, isLimit),
  })),
  preload: [on('our server', 'history', async (phone) => ({ preloaded: await startPreloaded(phone) }))],
  purchase: [on('our server', 'new', measurePurchase)],
};

export const parts = Object.keys(PARTS);

export async function benchPages(chosen: string[], rounds: number, waterfall: boolean) {
  // The long stay makes calls faster than any customer.
  const server = await startServer({ RATE_LIMIT_ADDRESS: '1000000', RATE_LIMIT_CUSTOMER: '1000000' });
  const rig = { server, waterfall, line: createLine(), browser: await chromium.launch(launchOptions()) };
  const deployments = deploymentsOn(rig.line, server);
  const samples: Samples = {};
  try {
    console.log(
      `Chromium ${rig.browser.version()} on ${cpus().length} × ${cpus()[0].model}, load ${loadavg()[0]}.`,
    );
    console.log(`${SLOWDOWN}× CPU slowdown, ${LINE.kbits} kbit/s, ${LINE.latency} ms a request.\n`);
    if (chosen.includes('purchase')) importLongStreetList(server.dataDir);
    const runs = [...new Set(chosen.flatMap((part) => PARTS[part]))];
    // Every round runs everything, so that a busy moment on the machine falls on all alike.
    for (let round = 1; round <= rounds; round++) {
      console.error(`Round ${round} of ${rounds}…`);
      for (const run of round % 2 ? runs : runs.toReversed()) {
        for (const [name, value] of Object.entries(await run(rig, deployments)))
          (samples[name] ??= []).push(value);
        await rig.line.quiet(0);
      }
    }
  } finally {
    rig.line.close();
    await Promise.all([rig.browser.close(), server.stop()]);
  }
  return report(samples);
}
