import { fireEvent, screen, within } from '@testing-library/preact';
import { afterEach, vi } from 'vitest';
import { sampleSettings } from '../../src/contract/default-settings';
import { fakeApi } from './fake-api';
import { fakeHost } from './fake-host';

export const BUY = '/telco/safe-go-buy';

let unload = () => {};

// jsdom steps through its history in nested timers, which the fake clock puts a millisecond apart.
const go = history.go.bind(history);
let traversalTime = 0;
history.go = (steps) => {
  go(steps);
  traversalTime = 2;
};

/** Lets promises, lazy chunks and renders finish, and moves the clock by `ms`. */
export async function pass(ms = 0) {
  await vi.advanceTimersByTimeAsync(ms);
  for (let round = 0; round < 3; round++) {
    await vi.dynamicImportSettled();
    const due = traversalTime;
    traversalTime = 0;
    await vi.advanceTimersByTimeAsync(due);
  }
}

/** A blank page with fresh modules, a fake clock, a fake host and a fake network. Storage stays, as over a reload. */
export function blankPage({
  path = `${BUY}/home`,
  answers = {},
  host = fakeHost(),
  api = fakeApi(answers),
} = {}) {
  unload();
  vi.resetModules();
  if (!vi.isFakeTimers()) vi.useFakeTimers({ now: Date.parse('2030-01-01T00:00:00+07:00') });
  // A reload keeps its entry. Any other address opens in a web view with nothing behind it.
  const isReload = history.state && path === address();
  history.replaceState(isReload ? history.state : null, '', path);
  if (!isReload) vi.spyOn(history, 'length', 'get').mockReturnValue(1);
  document.body.innerHTML = '<div id="app"></div>';
  vi.stubGlobal('HostApp', host);
  vi.stubGlobal('fetch', api.fetch);

  // jsdom's own `location.reload` cannot be replaced, so the page gets a stand-in for the whole object.
  const reload = vi.fn();
  vi.stubGlobal(
    'location',
    new Proxy({}, { get: (_, name) => (name === 'reload' ? reload : document.location[name]) }),
  );

  const spies = [window, document].map((target) => ({ target, spy: vi.spyOn(target, 'addEventListener') }));
  unload = () => {
    for (const { target, spy } of spies) {
      for (const [name, listener] of spy.mock.calls) target.removeEventListener(name, listener);
      spy.mockRestore();
    }
    vi.clearAllTimers();
    unload = () => {};
  };
  return { host, api, reload };
}

/** For the pages that this test opens from now on. */
export const writeSettings = (changes) =>
  (document.getElementById('settings').textContent = JSON.stringify({ ...sampleSettings, ...changes }));

/** The whole app, started as a browser starts it. */
export async function openPage(options = {}) {
  const page = blankPage(options);
  await import('../../src/start');
  await pass();
  return page;
}

export const address = () => document.location.pathname + document.location.search;

/** Within the topmost sheet or dialog, if one is open. */
export const front = () => {
  const layer = [...document.querySelectorAll('[role=dialog]')].pop();
  return layer ? within(layer) : screen;
};

export async function tap(name, role = 'button') {
  fireEvent.click(front().getByRole(role, { name }));
  await pass();
}

export async function type(label, value) {
  fireEvent.input(front().getByLabelText(label), { target: { value } });
  await pass();
}

export async function navigate(url) {
  (await import('../../src/shell/navigation')).navigate(url);
  await pass();
}

/** The device's back button. */
export async function back(host) {
  host.back();
  await pass();
}

/** The messages by which the page has left for the app. */
export const leftFor = (host) => host.sent.map(({ type }) => type).filter((type) => /^backTo/.test(type));

export const quietConsole = () => vi.spyOn(console, 'error').mockImplementation(() => {});

export const dialogText = () =>
  [...document.querySelectorAll('[role=dialog]')].map((layer) => layer.textContent).join('|');

afterEach(() => {
  unload();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
  vi.useRealTimers();
  sessionStorage.clear();
  localStorage.clear();
  writeSettings({});
  window.name = '';
  history.replaceState(null, '');
  document.body.innerHTML = '';
});
