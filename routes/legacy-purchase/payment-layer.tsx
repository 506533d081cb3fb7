import { PaymentStatus } from '../../src/checkout/payment-status';
import { checkout } from '../../src/checkout/subscription-checkout';
import { pathOf } from '../../src/config/settings';
import { navigateWithBack } from '../../src/shell/navigation';

function trackOrder(close: () => void) {
  close();
  navigateWithBack(pathOf('{buy}/history'), location.pathname, true);
}

export const PaymentLayer = () => (
  <PaymentStatus
    checkout={checkout}
    success={(paid, close, { SubscriptionSuccess }) => (
      <SubscriptionSuccess paid={paid} onClose={() => trackOrder(close)} />
    )}
  />
);
