import { useLoad } from 'telco-webview/kit';
import { hasLedger } from '../../../src/payment/has-ledger';
import { isAdmitted } from '../../../src/session/store';

/** An open order needs the rest of the module now, even on a device that saves data. */
const loadIfNeeded = async () => (hasLedger() ? import('../flow') : undefined);

/** How the customer's open orders stand. What shows that is not in home's chunk, and most visits have none. */
export function OpenOrders({ view }: { view: string }) {
  const flow = useLoad(loadIfNeeded, '', { quiet: true }).data;
  // Home shows before sign-in has said whose orders to look up.
  return flow && isAdmitted.value ? <flow.PaymentLayer view={view} /> : null;
}
