// An iframe in the part of a web view.
import type { WebView } from '../host/host';
import { callPage, installChannel, setPageVisible, type Channel } from '../host/web-view';
import { offline } from './faults';
import { installNetworkSwitch } from './network-switch';
import { ownApi, redirectCalls } from './own-api';

type PageWindow = Window & typeof globalThis;

/** A frame cannot be scripted before its page starts, so each new document is looked for this often. */
const WATCH_MS = 10;

/** Undefined while the frame is empty, or shows another origin. */
const pageOf = (frame: HTMLIFrameElement) =>
  frame.contentDocument?.URL.startsWith('http') ? (frame.contentWindow as PageWindow) : undefined;

export const webViewOf = (frame: HTMLIFrameElement): WebView => {
  // Later, as on a phone: a page must not hear an answer while it is still asking.
  const later = (act: (page: PageWindow) => unknown) =>
    void setTimeout(() => {
      const page = pageOf(frame);
      if (page) act(page);
    });
  return {
    deliver: (delivery) => later((page) => callPage(page, delivery)),
    setVisible: (visible) => later((page) => setPageVisible(page, visible)),
  };
};

/** A frame shares the tab's history: back from its first page would leave the simulator. A web view stays put. */
function confineHistory(page: PageWindow, firstAddress: string) {
  const go = page.history.go.bind(page.history);
  page.history.go = (steps) => {
    const { navigation } = page as { navigation?: { canGoBack: boolean } };
    if (navigation?.canGoBack ?? page.location.href !== firstAddress) go(steps);
  };
}

/** Gives each document of the frame the host's channel. Returns a function that stops it. */
export function watchFrame(
  frame: HTMLIFrameElement,
  channel: Channel,
  on: { message: (text: string) => void; look: (page: PageWindow) => void },
) {
  let equipped: Document | undefined;
  const timer = setInterval(() => {
    const page = pageOf(frame);
    if (!page) return;
    if (page.document !== equipped) {
      equipped = page.document;
      if (ownApi.value) redirectCalls(page, ownApi.value);
      installNetworkSwitch(page);
      confineHistory(page, frame.src);
      installChannel(page, channel, (text) => void setTimeout(() => on.message(text)));
    }
    on.look(page);
  }, WATCH_MS);
  const unsubscribe = offline.subscribe((away) =>
    pageOf(frame)?.dispatchEvent(new Event(away ? 'offline' : 'online')),
  );
  return () => {
    clearInterval(timer);
    unsubscribe();
  };
}
