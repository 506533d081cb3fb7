import { Button, Card, displayDate, Row, Rows } from 'telco-webview/kit';
import { navigateWithBack } from '../../../src/shell/navigation';
import { checkout } from '../../../src/checkout/subscription-checkout';
import { beginPurchase } from '../entry/purchase-context';
import { pathTo } from '../places';
import { otherPhone } from './contact-card';
import type { Sale } from './sale';

function buyAnother() {
  beginPurchase();
  navigateWithBack(pathTo('package-v2'));
}

/** The subscription that is being renewed or changed. Where it is a gift, the customer may have wanted their own. */
export const HeldCard = ({ sale: { mode, contractNo, current } }: { sale: Sale }) =>
  current ? (
    <Card title={current.Trial ? 'Đang dùng thử' : mode === 'renewal' ? 'Gia hạn gói' : 'Thay đổi gói'}>
      <Rows>
        {contractNo && <Row label="Số hợp đồng">{contractNo}</Row>}
        <Row label="Gói đang dùng">{current.PackageName}</Row>
        <Row label="Hạn hiện tại">{displayDate(current.ToDate)}</Row>
      </Rows>
      {current.Trial && (
        <p className="muted small">Số ngày dùng thử còn lại được giữ nguyên, dù Quý khách mua gói nào.</p>
      )}
      {otherPhone(current.PhoneNumber) && (
        <Button kind="secondary" disabled={checkout.locked.value} onClick={buyAnother}>
          Mua gói mới cho số khác
        </Button>
      )}
    </Card>
  ) : null;
