import { formatMoney, Row, Rows } from 'telco-webview/kit';
import type { Totals } from '../../src/contract/shop';

export const TotalRows = ({ subtotal, shipping_fee, discount, total }: Totals) => (
  <Rows>
    <Row label="Tạm tính">{formatMoney(subtotal)}</Row>
    {shipping_fee > 0 && <Row label="Phí giao hàng">{formatMoney(shipping_fee)}</Row>}
    {discount > 0 && <Row label="Giảm giá">{formatMoney(-discount)}</Row>}
    <Row label="Tổng tiền" total>
      {formatMoney(total)}
    </Row>
  </Rows>
);
