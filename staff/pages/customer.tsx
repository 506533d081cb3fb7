import { useRoute } from 'preact-iso';
import { formatDateTime } from '../../src/contract/rules/dates';
import { getCustomer, type PHASES } from '../../src/contract/staff';
import { useCall } from '../api';
import { OrderList, VISIT_TABLE } from '../ui/columns';
import { Badge, type Tone } from '../ui/labels';
import { Loaded, Page, Panel } from '../ui/page';
import { Table } from '../ui/table';

const PHASE_LABELS: Record<(typeof PHASES)[number], [Tone, string]> = {
  waiting: ['warn', 'Chờ kích hoạt'],
  running: ['good', 'Đang dùng'],
  expiring: ['warn', 'Sắp hết hạn'],
  locked: ['bad', 'Hết hạn, tạm khóa'],
  closed: ['plain', 'Hết hạn, đã đóng'],
  terminated: ['plain', 'Hợp đồng đã chấm dứt'],
};

export function Customer() {
  const { id = '' } = useRoute().params;
  return (
    <Loaded query={useCall(getCustomer, { id })}>
      {({ customer: { fullname, phone, email, address }, subscriptions, appointments }) => (
        <Page title={fullname || id} lead={[id, phone, email, address].filter(Boolean).join(' · ')}>
          <Panel title="Gói dịch vụ">
            <Table
              label="Gói dịch vụ"
              empty="Chưa có gói dịch vụ nào."
              rows={subscriptions}
              keyOf={(row) => row.id}
              columns={[
                ['Gói', (row) => row.package_name],
                ['Số đăng nhập', (row) => row.phone],
                ['Hợp đồng', (row) => row.contract_number],
                [
                  'Trạng thái',
                  ({ phase }) => <Badge tone={PHASE_LABELS[phase][0]}>{PHASE_LABELS[phase][1]}</Badge>,
                ],
                ['Hạn dùng', ({ expires_at }) => expires_at && formatDateTime(expires_at), 'number'],
              ]}
            />
          </Panel>
          <Panel title="Đơn hàng">
            <OrderList customerId={id} />
          </Panel>
          <Panel title="Lịch hẹn">
            <Table {...VISIT_TABLE} rows={appointments} />
          </Panel>
        </Page>
      )}
    </Loaded>
  );
}
