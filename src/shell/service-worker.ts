import { openOrdersKey, SCOPES } from '../payment/open-orders-key';
import { localStore } from '../storage/stores';

/**
 * A new release takes over by itself once every web view has closed. A host that preloads may never close them all,
 * so a page that goes out of sight lets it in, unless an order is open.
 */
export async function registerServiceWorker() {
  // A worker that is there looks for releases itself, and registering again would undo its removal.
  if (!navigator.serviceWorker.controller) await navigator.serviceWorker.register('/sw.js');
  const registration = await navigator.serviceWorker.ready;
  function handOver({ type }: Event) {
    const isPaying = SCOPES.some((scope) => localStore.get(openOrdersKey(scope)));
    if (isPaying || !(document.hidden || type === 'pagehide')) return;
    // eslint-disable-next-line no-restricted-properties -- To the worker, not to the host app.
    registration.waiting?.postMessage('take over');
  }
  addEventListener('pagehide', handOver);
  document.addEventListener('visibilitychange', handOver);
}
