import { PaymentStatus } from '../../../src/payment/payment-status';
import { checkout } from '../../../src/payment/subscription-checkout';
import { navigate, navigateWithBack } from '../../../src/shell/navigation';
import { tapPainted } from '../../../src/ui/paint-first';
import { beginPurchase } from '../entry/purchase-context';
import { inFlowOf, pathTo } from '../places';
import { SuccessSheet } from './result-sheets';

// A paid order ends its draft at once, so that a reload cannot bring the form back filled.
checkout.state.subscribe(({ phase }) => {
  if (phase === 'paid') beginPurchase();
});

export function PaymentLayer({ view }: { view: string }) {
  const home = pathTo(inFlowOf(view, 'home'));
  // These replace the form in the browser's history, so that back cannot lead to a paid order's Confirm.
  async function trackOrder(close: () => void) {
    await tapPainted();
    close();
    navigateWithBack(pathTo('history'), home, true);
  }
  return (
    <PaymentStatus
      checkout={checkout}
      success={(receipt, status, close, price = receipt.price) => (
        <SuccessSheet
          receipt={{ ...receipt, price }}
          status={status}
          onClose={() => void trackOrder(close)}
        />
      )}
      onTrouble={() => navigate(home, true)}
    />
  );
}
