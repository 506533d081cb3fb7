// Opening a route, as a tap in the app does: a new web view and a new host each time.
import { signal } from '@preact/signals';
import { fillPath } from '../../src/contract/route-paths';
import type { AddressLevels } from '../../src/contract/sandbox';
import { createHost, type Host } from '../host/host';
import { liveFaults } from './faults';
import { webViewOf } from './frame';
import { address, openWebView, type Start } from './open-web-view';
import { ownAccount, ownApi } from './own-api';
import { homeOf } from './route-links';
import { addressLevels, attempt, clock, sandbox, site } from './sandbox';
import { changeSetup, setup, type Setup } from './setup';

export const running = signal<{ host: Host; frame: HTMLIFrameElement } | undefined>(undefined);

let closeWebView: (() => void) | undefined;
let launches = 0;

/** Without a route it opens the site's first page. */
export async function launch(route = '', start: Start = 'cold') {
  if (!site.value) throw new Error('The sandbox did not answer. Start it, then reload this page.');
  const { settings, home } = site.value;
  const url = new URL(fillPath(route.trim() || setup.value.route || home, settings.names), location.origin);
  if (url.origin !== location.origin || /^\/(simulator|$)/.test(url.pathname)) {
    throw new Error(`The web view opens this site's pages, such as ${home}.`);
  }
  const turn = ++launches;
  const { persona, version, platform, customer: customerId } = setup.value;
  const request = { persona, customerId: customerId || undefined, appVersion: version };
  const account = ownApi.value
    ? ownAccount(ownApi.value)
    : { sandbox, customer: await sandbox.token(request) };
  if (turn !== launches) return;
  closeWebView?.();
  const frame = document.createElement('iframe');
  const webView = webViewOf(frame);
  const host = createHost({
    ...account,
    persona,
    version,
    platform,
    newestApp: settings.newestApp,
    webView,
    faults: liveFaults,
  });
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
  attempt(launch());
}

/** A sample customer exists in the sandbox alone. */
export function switchCustomer(change: Partial<Setup>) {
  ownApi.value = undefined;
  relaunchWith(change);
}

export async function launchFreshCustomer() {
  const { customerId } = await sandbox.token({ persona: setup.value.persona, fresh: true });
  switchCustomer({ customer: customerId });
}

export async function switchAddressLevels(levels: AddressLevels) {
  addressLevels.value = await sandbox.addressLevels(levels);
  await launch();
}

export async function loadSite() {
  const [settings, manifest, personas, now, levels] = await Promise.all([
    sandbox.settings(),
    sandbox.manifest(),
    sandbox.personas(),
    sandbox.clock(),
    sandbox.addressLevels(),
  ]);
  site.value = { settings, personas, home: homeOf(settings, manifest) };
  clock.value = now;
  addressLevels.value = levels;
  if (!personas.some(({ id }) => id === setup.value.persona)) changeSetup({ persona: 'new', customer: '' });
}
