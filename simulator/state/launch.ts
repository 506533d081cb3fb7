// Opening a route, as a tap in the app does: a new web view and a new host each time.
import { signal } from '@preact/signals';
import { fillPath } from '../../src/contract/route-paths';
import type { Settings } from '../../src/contract/settings';
import { createHost, type Host } from '../host/host';
import { liveFaults } from './faults';
import { watchFrame, webViewOf } from './frame';
import { attempt, clock, sandbox, site } from './sandbox';
import { changeSetup, setup, type Setup } from './setup';

export type Start = 'cold' | 'preloaded';
export const HOME = '{buy}/home';

/** What a preloading page is given, after its own load, to fetch the first area. */
const PRELOAD_MS = 1_000;

export const running = signal<{ host: Host; frame: HTMLIFrameElement } | undefined>(undefined);
export const preloading = signal(false);
export const address = signal('');
/** From the tap to the first button on screen, in ms. */
export const startTimes = signal<Partial<Record<Start, number>>>({});

let closeWebView: (() => void) | undefined;
let launches = 0;

function openWebView(host: Host, frame: HTMLIFrameElement, settings: Settings, path: string, start: Start) {
  let tappedAt = start === 'cold' ? performance.now() : undefined;
  let timer: number | undefined;
  const stopWatching = watchFrame(
    frame,
    { platform: setup.value.platform, names: settings.bridge },
    {
      message: (text) => void host.receive(text),
      look({ location, document }) {
        address.value = location.pathname + location.search;
        if (tappedAt === undefined || !document.querySelector('main button')) return;
        startTimes.value = { ...startTimes.value, [start]: Math.round(performance.now() - tappedAt) };
        tappedAt = undefined;
      },
    },
  );
  const reveal = () => {
    tappedAt = performance.now();
    preloading.value = false;
    host.initServices(path);
  };
  if (start === 'preloaded') {
    frame.addEventListener('load', () => (timer = window.setTimeout(reveal, PRELOAD_MS)), { once: true });
  }
  // A new web view has an empty session, and the frame shares this tab's.
  sessionStorage.clear();
  Object.assign(frame, { title: 'Web view', allow: 'camera; clipboard-write' });
  frame.src = start === 'cold' ? path : '/preload';
  preloading.value = start === 'preloaded';
  return () => {
    clearTimeout(timer);
    stopWatching();
    frame.remove();
  };
}

export async function launch(route: string, start: Start = 'cold') {
  if (!site.value) return;
  const { settings } = site.value;
  const url = new URL(fillPath(route.trim(), settings.names), location.origin);
  if (url.origin !== location.origin || /^\/(simulator|$)/.test(url.pathname)) {
    throw new Error(`The web view opens this site's pages, such as ${fillPath(HOME, settings.names)}.`);
  }
  const turn = ++launches;
  const { persona, version, platform, customer: customerId } = setup.value;
  const customer = await sandbox.token({ persona, customerId: customerId || undefined, appVersion: version });
  if (turn !== launches) return;
  closeWebView?.();
  const frame = document.createElement('iframe');
  const webView = webViewOf(frame);
  const host = createHost({ sandbox, persona, customer, version, platform, webView, faults: liveFaults });
  const close = openWebView(host, frame, settings, url.pathname + url.search, start);
  closeWebView = close;
  host.phone.screen.subscribe((screen) => {
    if (screen?.kind !== 'closed') return;
    close();
    address.value = '';
  });
  running.value = { host, frame };
}

export function relaunchWith(change: Partial<Setup>) {
  changeSetup(change);
  attempt(launch(HOME));
}

export async function launchFreshCustomer() {
  const { customerId } = await sandbox.token({ persona: setup.value.persona, fresh: true });
  relaunchWith({ customer: customerId });
}

export async function start() {
  const [settings, personas, now] = await Promise.all([
    sandbox.settings(),
    sandbox.personas(),
    sandbox.clock(),
  ]);
  site.value = { settings, personas };
  clock.value = now;
  if (!personas.some(({ id }) => id === setup.value.persona)) changeSetup({ persona: 'new', customer: '' });
  await launch(HOME);
}
