import './order-bar.css';
import { useEffect } from 'react';
import { checkout } from '../../../src/checkout/subscription-checkout';
import { formatMoney } from '../../../src/contract/rules/money';
import { trackPrices } from '../../../src/telemetry/milestones';
import { Button } from '../../../src/ui/button';
import { textKey } from '../../../src/ui/text-key';
import { termOf, type Offer } from './offer';

/** What Confirm buys stays in sight, however far the form is scrolled. */
export function OrderBar({ offer: { item, plan }, onConfirm }: { offer: Offer; onConfirm: () => void }) {
  useEffect(trackPrices, []);
  const bought = `${item.SubServiceName} · ${termOf(plan)}`;
  const total = formatMoney(plan.PriceVAT);
  return (
    <div>
      <p key={textKey(bought, total)} className="order-total">
        <span>Tổng tiền</span>
        <strong>{total}</strong>
        <span className="muted small">{bought}</span>
      </p>
      <Button busy={checkout.locked.value} onClick={onConfirm}>
        Xác nhận
      </Button>
    </div>
  );
}
