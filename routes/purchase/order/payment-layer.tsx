import { PaymentStatus } from 'telco-webview/kit';
import { checkout } from '../../../src/checkout/subscription-checkout';
import { navigateWithBack, returnTo } from '../../../src/shell/navigation';
import { tapPainted } from '../../../src/ui/paint-first';
import { inFlowOf, pathTo } from '../places';

export function PaymentLayer({ view }: { view: string }) {
  const home = pathTo(inFlowOf(view, 'home'));
  // These replace the form in the browser's history, so that back cannot lead to a paid order's Confirm.
  async function leave(close: () => void, route: string) {
    await tapPainted();
    close();
    navigateWithBack(route, home, true);
  }
  return (
    <PaymentStatus
      checkout={checkout}
      success={(paid, close, { SubscriptionSuccess }) => (
        <SubscriptionSuccess paid={paid} onLeave={(route) => void leave(close, route)} />
      )}
      onTrouble={/^package(-v2)?$/.test(view) ? () => returnTo(home) : undefined}
    />
  );
}
