import { formatDateTime } from '../../src/contract/rules/dates';
import { listFailures, retryFailures } from '../../src/contract/staff-queues';
import { call } from '../api';
import { ActButton } from '../ui/action';
import { Badge, CustomerLink, OrderLink, TwoLines } from '../ui/labels';
import { Page } from '../ui/page';
import { useCounts } from '../ui/queues';
import { PagedTable } from '../ui/table';

const retry = (id: number | null) => () =>
  call(retryFailures, { id }).then(() => 'Đã xếp vào hàng chờ gửi. Nếu vẫn lỗi, mục này sẽ hiện lại.');

export const Failures = () => (
  <Page
    title="Gửi lỗi"
    lead="Sự kiện và thư chưa gửi được. Hệ thống tự thử lại trong ba ngày."
    actions={!!useCounts().data?.failures && <ActButton run={retry(null)}>Gửi lại tất cả</ActButton>}
  >
    <PagedTable
      entry={listFailures}
      request={{}}
      label="Sự kiện và thư gửi lỗi"
      empty="Không có sự kiện hay thư nào gửi lỗi."
      keyOf={({ id }) => id}
      columns={[
        [
          'Nội dung',
          ({ channel, type, created_at }) => (
            <TwoLines below={formatDateTime(created_at)}>
              {channel === 'mail' ? 'Thư' : 'Sự kiện'}: {type}
            </TwoLines>
          ),
        ],
        [
          'Thuộc về',
          ({ order_code, customer_id }) =>
            order_code ? <OrderLink code={order_code} /> : customer_id && <CustomerLink id={customer_id} />,
        ],
        ['Lỗi', ({ error, tries }) => <TwoLines below={`Đã thử ${tries} lần`}>{error}</TwoLines>],
        [
          'Lần thử tới',
          ({ next_try_at }) =>
            next_try_at ? formatDateTime(next_try_at) : <Badge tone="bad">Đã dừng</Badge>,
          'short',
        ],
        ['Thao tác', ({ id }) => <ActButton run={retry(id)}>Gửi lại</ActButton>, 'buttons'],
      ]}
    />
  </Page>
);
