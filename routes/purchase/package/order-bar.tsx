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
  isRenewal: boolean;
  onConfirm: () => void;
}

const Dot = () => <span className="order-dot"> · </span>;

/** What Confirm buys stays in sight, however far the form is scrolled. */
export function OrderBar({ bill, phone, isRenewal, onConfirm }: Props) {
  const { item, plan, trialDays, price } = bill;
  useEffect(trackPrices, []);
  const name = isRenewal ? `Gia hạn ${item.SubServiceName}` : item.SubServiceName;
  const term = trialDays ? `Dùng thử ${trialDays} ngày` : termOf(plan);
  const saved = bill.total < price && `Đã giảm ${formatMoney(price - bill.total)}`;
  const total = formatMoney(bill.total);
  const other = otherPhone(phone);
  return (
    <div>
      <p key={textKey(name, term, total, saved, other)} className="order-total">
        <span>Tổng tiền</span>
        <strong>{total}</strong>
        <span className="muted small">
          <span className="order-part">{name}</span>
          <Dot />
          <span className="order-part">{term}</span>
          {saved && (
            <>
              <Dot />
              <span className="order-part order-saved">{saved}</span>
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
