import './subscription-panel.css';
import { formatDateTime } from '../../src/contract/rules/dates';
import { formatMoney } from '../../src/contract/rules/money';
import { STAFF_ACTIONS } from '../../src/contract/staff';
import type { ManagedSubscription } from '../../src/contract/staff-subscriptions';
import { Badge, CustomerLink, OrderLink, type Tone } from './labels';
import { Facts, Panel } from './page';
import { SubscriptionActions } from './subscription-actions';
import { Table } from './table';

type Period = ManagedSubscription['periods'][number];

const STATES: Record<ManagedSubscription['phase'] | 'subscription' | 'contract' | 'trial', [Tone, string]> = {
  waiting: ['warn', 'Chờ kích hoạt'],
  running: ['good', 'Đang dùng'],
  trial: ['good', 'Đang dùng thử'],
  expiring: ['warn', 'Sắp hết hạn'],
  locked: ['bad', 'Hết hạn, tạm khóa'],
  closed: ['plain', 'Hết hạn, đã đóng'],
  terminated: ['plain', 'Đã chấm dứt'],
  subscription: ['bad', 'Tạm ngưng'],
  contract: ['bad', 'Hợp đồng tạm ngưng'],
};

const KINDS: Record<Period['kind'], string> = {
  paid: 'Đã mua',
  trial: 'Dùng thử',
  granted: 'Được tặng',
  imported: 'Từ hệ thống khác',
};

const timeOf = (time: number | null) => (time === null ? '' : formatDateTime(time));

const lengthOf = ({ kind, months, days }: Period) =>
  kind === 'imported' ? '' : months ? `${months} tháng` : `${days} ngày`;

const autoPayText = ({ state, amount = 0, date }: NonNullable<ManagedSubscription['auto_pay']>) =>
  ({
    OFF: 'Tắt',
    ON: 'Bật',
    ANNOUNCED: `Bật, thu ${formatMoney(amount)} từ ngày ${date}`,
    REQUESTED: `Bật, đang thu ${formatMoney(amount)}`,
    FAILED: 'Bật, kỳ này không thu được',
    REFUNDED: 'Bật, kỳ này đã hoàn tiền nên không thu lại',
  })[state];

export function SubscriptionPanel({ of, customerId }: { of: ManagedSubscription; customerId: string }) {
  const isTrying = of.on_trial && ['running', 'expiring'].includes(of.phase);
  const [tone, state] = STATES[of.suspended ?? (isTrying ? 'trial' : of.phase)];
  const payer =
    of.customer_id === customerId ? (
      'Khách hàng này'
    ) : (
      <>
        <CustomerLink id={of.customer_id} /> (khách hàng này chỉ sử dụng)
      </>
    );
  return (
    <Panel title={`${of.package_name} · ${of.phone}`} actions={<Badge tone={tone}>{state}</Badge>}>
      <div className="subscription">
        <Facts
          facts={[
            ['Hạn dùng', timeOf(of.expires_at) || (of.phase === 'waiting' && 'Tính từ lúc kích hoạt')],
            ['Người trả tiền', payer],
            ['Hợp đồng', of.contract_number],
            ['Email', of.email],
            ['Tự động gia hạn', of.auto_pay && autoPayText(of.auto_pay)],
          ]}
        />
        <div className="buttons">
          <SubscriptionActions of={of} />
        </div>
        <Table
          label={`Các kỳ của số ${of.phone}`}
          empty="Chưa có kỳ nào."
          rows={of.periods}
          keyOf={({ id }) => id}
          columns={[
            [
              'Kỳ sử dụng',
              ({ kind, refunded_at }) =>
                refunded_at ? <Badge tone="plain">Đã hoàn tiền</Badge> : KINDS[kind],
            ],
            ['Gói', ({ package_name }) => package_name],
            ['Thời hạn', lengthOf, 'short'],
            ['Đơn hàng', ({ order_code }) => order_code && <OrderLink code={order_code} />],
            ['Từ', ({ starts_at }) => timeOf(starts_at), 'short'],
            ['Đến', ({ ends_at }) => timeOf(ends_at), 'short'],
          ]}
        />
        {of.changes.length > 0 && (
          <Table
            label={`Thay đổi của số ${of.phone}`}
            empty=""
            rows={of.changes}
            keyOf={({ id }) => id}
            columns={[
              ['Thay đổi gần đây', ({ action }) => STAFF_ACTIONS[action], 'short'],
              ['Chi tiết và lý do', ({ detail }) => detail],
              ['Người làm', ({ account }) => account ?? 'Dòng lệnh', 'short'],
              ['Lúc', ({ created_at }) => timeOf(created_at), 'short'],
            ]}
          />
        )}
      </div>
    </Panel>
  );
}
