import { useState } from 'react';
import { settings } from '../../../src/config/settings';
import { formatMoney } from '../../../src/contract/rules/money';
import { Button } from '../../../src/ui/button';
import { Row, Rows } from '../../../src/ui/card';
import { confirmLocked } from '../order/submit';
import { TermsSheet } from '../terms/terms-sheet';

export function Consent() {
  const [open, setOpen] = useState(false);
  return (
    <p className="consent muted small">
      Bằng việc ấn vào nút Xác nhận, bạn đã đồng ý với các{' '}
      <button type="button" onClick={() => setOpen(true)}>
        Điều khoản
      </button>{' '}
      của {settings.brand.provider}
      {open && <TermsSheet title="Điều khoản sử dụng" onClose={() => setOpen(false)} />}
    </p>
  );
}

export const OrderBar = ({ total, onConfirm }: { total: number; onConfirm: () => void }) => (
  <div className="stack">
    <Rows>
      <Row label="Tổng tiền" total>
        {formatMoney(total)}
      </Row>
    </Rows>
    <Button busy={confirmLocked.value} onClick={onConfirm}>
      Xác nhận
    </Button>
  </div>
);
