import { signal } from '@preact/signals';
import type { Settings } from '../../src/contract/settings';
import type { Host } from '../host/host';
import { watchFrame } from './frame';
import { setup } from './setup';

export type Start = 'cold' | 'preloaded';

/** What a preloading page is given, after its own load, to fetch the first area. */
const PRELOAD_MS = 1_000;

export const preloading = signal(false);
export const address = signal('');
/** From the tap to the first button on screen, in ms. */
export const startTimes = signal<Partial<Record<Start, number>>>({});

/** Loads `path` into the frame, and times its start. Returns a function that closes it. */
export function openWebView(
  host: Host,
  frame: HTMLIFrameElement,
  settings: Settings,
  path: string,
  start: Start,
) {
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
