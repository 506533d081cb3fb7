// What a native app does to its web view. Each function stands alone and keeps to ES2015, so that its source
// can also be evaluated in another browser, however old.
import type { Settings } from '../../src/contract/settings';
import type { Delivery, Platform } from './protocol';

export interface Channel {
  platform: Platform;
  names: Settings['bridge'];
}

/** Puts the platform's object into a page. */
export function installChannel(page: Window, channel: Channel, postMessage: (text: string) => void) {
  const name = channel.names[channel.platform];
  const handlers = { [name]: { postMessage } };
  Object.assign(page, channel.platform === 'ios' ? { webkit: { messageHandlers: handlers } } : handlers);
}

/** False when the page has not defined that callback. */
export function callPage(page: Window, delivery: Delivery): boolean {
  const callback: unknown = Reflect.get(page, delivery.callback);
  if (typeof callback !== 'function') return false;
  Reflect.apply(callback, page, [delivery.argument]);
  return true;
}

/** A page under a native screen is hidden, and is told so. */
export function setPageVisible(page: Window, visible: boolean) {
  Object.defineProperties(page.document, {
    hidden: { value: !visible, configurable: true },
    visibilityState: { value: visible ? 'visible' : 'hidden', configurable: true },
  });
  page.document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  page.dispatchEvent(new Event(visible ? 'focus' : 'blur'));
}
