import { network, offline } from './faults';

const isCut = () => network.peek() !== 'on';

/** Cuts a page's calls, uploads and lazy scripts while the network is down. Pictures and reloads still get through. */
export function installNetworkSwitch(page: Window & typeof globalThis) {
  Object.defineProperty(page.navigator, 'onLine', { get: () => !offline.peek(), configurable: true });

  const realFetch = page.fetch.bind(page);
  page.fetch = (...request) =>
    isCut() ? page.Promise.reject(new page.TypeError('Failed to fetch')) : realFetch(...request);

  const failSoon = (target: EventTarget, ...events: string[]) =>
    page.setTimeout(() => events.forEach((name) => target.dispatchEvent(new page.Event(name))));

  page.XMLHttpRequest = class extends page.XMLHttpRequest {
    override send(body?: XMLHttpRequestBodyInit) {
      if (isCut()) failSoon(this, 'error', 'loadend');
      else super.send(body);
    }
  };

  Object.defineProperty(page.HTMLScriptElement.prototype, 'src', {
    set(this: HTMLScriptElement, address: string) {
      if (isCut()) failSoon(this, 'error');
      else this.setAttribute('src', address);
    },
  });
}
