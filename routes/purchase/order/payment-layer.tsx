import { PaymentStatus } from '../../../src/payment/payment-status';
import { navigate } from '../../../src/shell/navigation';
import { inFlowOf, pathTo, setHistoryOpener } from '../places';
import { checkout } from './checkout';
import { SuccessSheet } from './result-sheets';

export function PaymentLayer({ view }: { view: string }) {
  const home = pathTo(inFlowOf(view, 'home'));
  // These replace the form in the browser's history, so that back cannot lead to a paid order's Confirm.
  function trackOrder(close: () => void) {
    close();
    setHistoryOpener(home);
    navigate(pathTo('history'), true);
  }
  return (
    <PaymentStatus
      checkout={checkout}
      success={(receipt, status, close) => (
        <SuccessSheet receipt={receipt} status={status} onClose={() => trackOrder(close)} />
      )}
      onTrouble={() => navigate(home, true)}
    />
  );
}
