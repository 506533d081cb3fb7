import './order-bar.css';
import { useEffect } from 'react';
import { Button, formatMoney } from 'telco-webview/kit';
import { checkout } from '../../../src/checkout/subscription-checkout';
import { trackPrices } from '../../../src/telemetry/milestones';
import { textKey } from '../../../src/ui/text-key';
import { otherPhone } from './contact-card';
import { termOf, type Bill } from './offer';

interface Props {
  bill: Bill;
  /** The account's phone, as typed. */
  phone: string;
  onConfirm: () => void;
}

/** What Confirm buys stays in sight, however far the form is scrolled. */
export function OrderBar({ bill, phone, onConfirm }: Props) {
  const { item, plan, trialDays, price } = bill;
  useEffect(trackPrices, []);
  const bought = `${item.SubServiceName} · ${trialDays ? `Dùng thử ${trialDays} ngày` : termOf(plan)}`;
  const saved = bill.total < price && `Đã giảm ${formatMoney(price - bill.total)}`;
  const total = formatMoney(bill.total);
  const other = otherPhone(phone);
  return (
    <div>
      <p key={textKey(bought, total, saved, other)} className="order-total">
        <span>Tổng tiền</span>
        <strong>{total}</strong>
        <span className="muted small">
          {bought}
          {saved && (
            <>
              {' '}
              · <span className="order-saved">{saved}</span>
            </>
          )}
        </span>
        {other && <span className="order-for small">Mua cho số {other}</span>}
      </p>
      <Button busy={checkout.locked.value} onClick={onConfirm}>
        Xác nhận
      </Button>
    </div>
  );
}
