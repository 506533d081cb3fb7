import { formatDateTime } from '../../src/contract/rules/dates';
import { listActivations } from '../../src/contract/staff-subscriptions';
import { CustomerLink, TwoLines } from '../ui/labels';
import { Page } from '../ui/page';
import { SubscriptionActions } from '../ui/subscription-actions';
import { PagedTable } from '../ui/table';

export const Activations = () => (
  <Page
    title="Chờ kích hoạt"
    lead="Những tài khoản mà hệ thống dịch vụ chưa xác nhận. Thời hạn của khách chỉ bắt đầu khi kích hoạt."
  >
    <PagedTable
      entry={listActivations}
      request={{}}
      label="Chờ kích hoạt"
      empty="Không có tài khoản nào cần xử lý."
      keyOf={({ id }) => id}
      columns={[
        ['Số đăng nhập', ({ phone, email }) => <TwoLines below={email}>{phone}</TwoLines>],
        ['Gói', ({ package_name }) => package_name],
        ['Người trả tiền', ({ customer_id }) => <CustomerLink id={customer_id} />],
        ['Chờ từ', ({ waiting_since }) => waiting_since && formatDateTime(waiting_since), 'short'],
        ['Thao tác', (row) => <SubscriptionActions of={row} only={['confirm', 'resend']} />, 'buttons'],
      ]}
    />
  </Page>
);
