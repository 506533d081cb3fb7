// The columns of lists that stand on more than one page.
import { formatDateTime } from '../../src/contract/rules/dates';
import { formatMoney } from '../../src/contract/rules/money';
import type { OrderSummary, Visit } from '../../src/contract/staff';
import { listOrders } from '../../src/contract/staff-orders';
import { Badge, CustomerLink, OrderBadges, OrderLink, TwoLines } from './labels';
import { PagedTable, type Column } from './table';

export const ORDER_TABLE = {
  label: 'Đơn hàng',
  empty: 'Chưa có đơn hàng nào.',
  keyOf: ({ code }: OrderSummary) => code,
  columns: [
    ['Mã đơn', ({ code }) => <OrderLink code={code} />],
    ['Nội dung', ({ title }) => title],
    ['Trạng thái', (order) => <OrderBadges order={order} />],
    ['Thời gian', ({ created_at }) => formatDateTime(created_at), 'short'],
    ['Số tiền', ({ amount }) => formatMoney(amount), 'number'],
  ] satisfies Column<OrderSummary>[],
};

export const OrderList = ({ customerId }: { customerId?: string }) => (
  <PagedTable {...ORDER_TABLE} entry={listOrders} request={{ customer_id: customerId }} />
);

export const VISIT_TABLE = {
  label: 'Lịch hẹn',
  empty: 'Không có lịch hẹn nào.',
  keyOf: ({ code }: Visit) => code,
  columns: [
    [
      'Giờ hẹn',
      ({ starts_at, code }) => <TwoLines below={code}>{formatDateTime(starts_at)}</TwoLines>,
      'short',
    ],
    ['Dịch vụ', ({ service, note }) => <TwoLines below={note}>{service}</TwoLines>],
    [
      'Liên hệ',
      (visit) => (
        <TwoLines below={visit.phone}>
          <CustomerLink id={visit.customer_id} name={visit.fullname} />
        </TwoLines>
      ),
    ],
    ['Địa chỉ', ({ address }) => address],
    [
      'Trạng thái',
      ({ status }) =>
        status === 'BOOKED' ? <Badge tone="good">Đã đặt</Badge> : <Badge tone="plain">Đã hủy</Badge>,
    ],
  ] satisfies Column<Visit>[],
};
