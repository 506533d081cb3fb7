import { useRoute } from 'preact-iso';
import { getCustomer } from '../../src/contract/staff';
import { listSubscriptions } from '../../src/contract/staff-subscriptions';
import { useAreas, useCall } from '../api';
import { OrderList, VISIT_TABLE } from '../ui/columns';
import { Loaded, Page, Panel } from '../ui/page';
import { PersonalDataButtons } from '../ui/personal-data';
import { SubscriptionPanel } from '../ui/subscription-panel';
import { Table } from '../ui/table';

function Subscriptions({ id }: { id: string }) {
  const { isOn } = useAreas();
  return (
    <Loaded query={useCall(listSubscriptions, { customer_id: id }, { live: true })}>
      {(all) =>
        all.length
          ? all.map((one) => <SubscriptionPanel key={one.id} of={one} customerId={id} />)
          : isOn('purchase') && (
              <Panel title="Gói dịch vụ">
                <p className="empty">Chưa có gói dịch vụ nào.</p>
              </Panel>
            )
      }
    </Loaded>
  );
}

export function Customer() {
  const { id = '' } = useRoute().params;
  const { isOn } = useAreas();
  return (
    <Loaded query={useCall(getCustomer, { id })}>
      {({ customer: { fullname, phone, email, address }, appointments }) => (
        <Page
          title={fullname || id}
          lead={[id, phone, email, address].filter(Boolean).join(' · ')}
          actions={<PersonalDataButtons id={id} />}
        >
          <Subscriptions id={id} />
          <Panel title="Đơn hàng">
            <OrderList customerId={id} />
          </Panel>
          {(isOn('appointments') || appointments.length > 0) && (
            <Panel title="Lịch hẹn">
              <Table {...VISIT_TABLE} rows={appointments} />
            </Panel>
          )}
        </Page>
      )}
    </Loaded>
  );
}
