import { useLayoutEffect, useState } from 'react';
import { Card, formatMoney, ListButton, ListCard, Row, Rows } from 'telco-webview/kit';
import { settings } from '../../../src/config/settings';
import type { AutoPay } from '../../../src/contract/purchase';
import { apiOffers } from '../../../src/session/store';
import { openAutoPay } from '../../../src/shell/native-screens';

const TITLE = 'Tự động gia hạn';

function describe({ state, amount = 0, date }: AutoPay) {
  const texts: Partial<Record<string, string>> = {
    OFF: 'Đang tắt',
    ANNOUNCED: `Đang bật · Thu ${formatMoney(amount)} từ ngày ${date}`,
    REQUESTED: `Đang thu ${formatMoney(amount)}`,
    FAILED: 'Kỳ này chưa tự động gia hạn được',
    REFUNDED: 'Kỳ này đã hoàn tiền nên không tự thu lại',
  };
  return texts[state] ?? 'Đang bật';
}

/** The mandate is kept in the host app's own screen, so the detail is read again when the customer comes back. */
export function AutoPayRow({ autoPay, onReturn }: { autoPay?: AutoPay; onReturn: () => void }) {
  const [hasOpened, setHasOpened] = useState(false);
  useLayoutEffect(() => {
    if (!hasOpened) return;
    const onChange = () => document.hidden || onReturn();
    document.addEventListener('visibilitychange', onChange);
    return () => document.removeEventListener('visibilitychange', onChange);
  }, [hasOpened]);
  if (!autoPay || !apiOffers('auto_pay')) return null;

  function open() {
    setHasOpened(true);
    void openAutoPay(settings.codes.provider);
  }
  if (autoPay.canManage)
    return (
      <ListCard>
        <ListButton title={TITLE} detail={describe(autoPay)} onClick={open} />
      </ListCard>
    );
  return autoPay.state === 'OFF' ? null : (
    <Card>
      <Rows>
        <Row label={TITLE}>{describe(autoPay)}</Row>
      </Rows>
      <p className="muted small">Do chủ hợp đồng cài đặt và thanh toán.</p>
    </Card>
  );
}
