import { isPaymentUnderWay } from '../payment/ledger';

/**
 * A new release takes over by itself once every web view has closed. A host that preloads may never close them all,
 * so a page that goes out of sight lets it in, unless a payment is under way.
 */
export async function registerServiceWorker() {
  // A worker that is there looks for releases itself, and registering again would undo its removal.
  if (!navigator.serviceWorker.controller) await navigator.serviceWorker.register('/sw.js');
  const registration = await navigator.serviceWorker.ready;
  function handOver({ type }: Event) {
    if (!(document.hidden || type === 'pagehide') || isPaymentUnderWay()) return;
    // eslint-disable-next-line no-restricted-properties -- To the worker, not to the host app.
    registration.waiting?.postMessage('take over');
  }
  addEventListener('pagehide', handOver);
  document.addEventListener('visibilitychange', handOver);
}
