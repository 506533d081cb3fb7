import { checkout } from '../../../src/checkout/subscription-checkout';
import { formatMoney } from '../../../src/contract/rules/money';
import { Button } from '../../../src/ui/button';
import { Row, Rows } from '../../../src/ui/card';

export const OrderBar = ({ total, onConfirm }: { total: number; onConfirm: () => void }) => (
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
