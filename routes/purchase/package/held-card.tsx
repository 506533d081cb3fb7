import { displayDate } from '../../../src/format/display';
import { Card, Row, Rows } from '../../../src/ui/card';
import type { Sale } from './sale';

/** The subscription that is being renewed or changed. */
export const HeldCard = ({ sale: { mode, contractNo, current } }: { sale: Sale }) =>
  current ? (
    <Card title={mode === 'renewal' ? 'Gia hạn gói' : 'Thay đổi gói'}>
      <Rows>
        {contractNo && <Row label="Số hợp đồng">{contractNo}</Row>}
        <Row label="Gói đang dùng">{current.PackageName}</Row>
        <Row label="Hạn hiện tại">{displayDate(current.ToDate)}</Row>
      </Rows>
    </Card>
  ) : null;
