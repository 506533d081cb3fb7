import { useEffect } from 'react';
import { checkout } from '../../../src/checkout/subscription-checkout';
import { formatMoney } from '../../../src/contract/rules/money';
import { trackPrices } from '../../../src/telemetry/milestones';
import { Button } from '../../../src/ui/button';
import { Row, Rows } from '../../../src/ui/card';

export function OrderBar({ total, onConfirm }: { total: number; onConfirm: () => void }) {
  useEffect(trackPrices, []);
  return (
    <div className="stack">
      <Rows>
        <Row label="Tổng tiền" total>
          {formatMoney(total)}
        </Row>
      </Rows>
      <Button busy={checkout.locked.value} onClick={onConfirm}>
        Xác nhận
      </Button>
    </div>
  );
}
