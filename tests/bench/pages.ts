// The pages on the real server, beside bare HTML and an empty React app. `npm run bench` runs it.
import { cpus, loadavg } from 'node:os';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../tools/browser.mjs';
import { startServer } from '../journeys/support/server';
import { importLongStreetList } from './long-street-list';
import { purchase } from './purchase';
import { report, type Samples } from './report';
import { serveBaseline } from './serve-baseline';
import { openPhone, SLOW, type Phone } from './slow-phone';
import { HOME_BUTTON, PURCHASE_ROUTES, startAgain, startAndTap, startPreloaded } from './starts';

interface Run {
  persona: string;
  measure: (phone: Phone) => Promise<Record<string, number>>;
}

const prefixed = (prefix: string, values: object) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [`${prefix}: ${name}`, value]));

function runsOf(parts: string[], baseline: string): Run[] {
  const cold = (name: string, address: string, text = HOME_BUTTON): Run => ({
    persona: 'history',
    measure: async (phone) => ({ [name]: await phone.open(address, text) }),
  });
  const tapping = (name: string, start: typeof startAndTap): Run => ({
    persona: 'new',
    measure: async (phone) => prefixed(name, await start(phone)),
  });
  async function measurePurchase(phone: Phone) {
    const { screens, responses, ...rest } = await purchase(phone);
    return { ...prefixed('screen', screens), ...prefixed('response', responses), ...rest };
  }
  const runs = {
    start: [cold('start: bare HTML', `${baseline}/bare.html`), tapping('cold', startAndTap)],
    again: [tapping('second visit', startAgain)],
    routes: PURCHASE_ROUTES.filter(({ view }) => !view.startsWith('home')).map(({ view, route, text }) =>
      cold(`route: ${view}`, route, text),
    ),
    preload: [{ persona: 'history', measure: async (phone) => ({ preloaded: await startPreloaded(phone) }) }],
    purchase: [{ persona: 'new', measure: measurePurchase }],
  };
  return [cold('start: React', `${baseline}/index.html`), ...parts.flatMap((part) => runs[part])];
}

export async function benchPages(parts: string[], rounds: number) {
  const baseline = await serveBaseline();
  // The long stay makes calls faster than any customer.
  const server = await startServer({ RATE_LIMIT_ADDRESS: '1000000', RATE_LIMIT_CUSTOMER: '1000000' });
  const browser = await chromium.launch(launchOptions());
  const samples: Samples = {};
  try {
    console.log(
      `Chromium ${browser.version()} on ${cpus().length} × ${cpus()[0].model}, load ${loadavg()[0]}.`,
    );
    console.log(`${SLOW.cpu}× CPU slowdown, ${SLOW.kbits} kbit/s, ${SLOW.latency} ms a request.\n`);
    importLongStreetList(server.dataDir);
    const runs = runsOf(parts, baseline.origin);
    // Every round runs everything, so that a busy moment on the machine falls on all alike.
    for (let round = 1; round <= rounds; round++) {
      console.error(`Round ${round} of ${rounds}…`);
      for (const { persona, measure } of round % 2 ? runs : runs.toReversed()) {
        const phone = await openPhone(browser, server, persona);
        for (const [name, value] of Object.entries(await measure(phone))) (samples[name] ??= []).push(value);
        await phone.close();
      }
    }
  } finally {
    await Promise.all([browser.close(), server.stop(), baseline.stop()]);
  }
  return report(samples);
}
