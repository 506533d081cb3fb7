import { PaymentStatus } from 'telco-webview/kit';
import { checkout } from '../../src/checkout/subscription-checkout';
import { navigateWithBack } from '../../src/shell/navigation';

function leave(close: () => void, route: string) {
  close();
  navigateWithBack(route, location.pathname, true);
}

export const PaymentLayer = () => (
  <PaymentStatus
    checkout={checkout}
    success={(paid, close, { SubscriptionSuccess }) => (
      <SubscriptionSuccess paid={paid} onLeave={(route) => leave(close, route)} />
    )}
  />
);
