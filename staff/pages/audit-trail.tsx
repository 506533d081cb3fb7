import { formatDateTime } from '../../src/contract/rules/dates';
import { listAuditTrail, STAFF_ACTIONS } from '../../src/contract/staff';
import { OrderLink } from '../ui/labels';
import { Page } from '../ui/page';
import { PagedTable } from '../ui/table';

export const AuditTrail = () => (
  <Page title="Nhật ký" lead="Mọi thao tác của nhân viên. Không ai sửa hay xóa được từ trang này.">
    <PagedTable
      entry={listAuditTrail}
      request={{}}
      label="Nhật ký"
      empty="Chưa có thao tác nào."
      keyOf={({ id }) => id}
      columns={[
        ['Thời gian', ({ created_at }) => formatDateTime(created_at), 'short'],
        ['Tài khoản', ({ account }) => account ?? 'Dòng lệnh', 'short'],
        ['Thao tác', ({ action }) => STAFF_ACTIONS[action], 'short'],
        ['Đơn hàng', ({ order_code }) => order_code && <OrderLink code={order_code} />],
        ['Chi tiết', ({ detail }) => detail],
      ]}
    />
  </Page>
);
