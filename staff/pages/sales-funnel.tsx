import { formatMoney } from '../../src/contract/rules/money';
import { getSalesFunnel, type Sales } from '../../src/contract/staff-catalogue';
import { useCall } from '../api';
import { Share } from '../ui/labels';
import { Loaded, Panel } from '../ui/page';
import { Table, type Column } from '../ui/table';

const KINDS = [
  ['new', 'Đăng ký mới'],
  ['renewal', 'Gia hạn, kể cả mua sau dùng thử'],
  ['change', 'Đổi gói'],
  ['discounted', 'Trong đó, có mã giảm giá'],
  ['referred', 'Trong đó, có mã giới thiệu'],
] as const;

const COLUMNS: Column<Sales & { label: string }>[] = [
  ['Loại đơn', ({ label }) => label],
  ['Đã đặt', ({ placed }) => <Share count={placed} />, 'number'],
  ['Đã mua', ({ sold, placed }) => <Share count={sold} of={placed} />, 'number'],
  ['Đã giảm', ({ discount }) => formatMoney(discount), 'number'],
  ['Giá trị đã mua', ({ takings }) => formatMoney(takings), 'number'],
];

export const SalesFunnel = ({ days }: { days: number }) => (
  <Loaded query={useCall(getSalesFunnel, { days })}>
    {({ orders, trials }) => (
      <>
        <Panel title="Từ đặt gói đến mua, tính trên mọi khách">
          <Table
            label="Từ đặt gói đến mua"
            empty=""
            rows={KINDS.map(([kind, label]) => ({ ...orders[kind], label }))}
            keyOf={({ label }) => label}
            columns={COLUMNS}
          />
        </Panel>
        <Panel title="Từ dùng thử đến mua, tính trên mọi khách">
          <Table
            label="Từ dùng thử đến mua"
            empty="Không có ai bắt đầu dùng thử trong khoảng này."
            rows={trials.started ? [trials] : []}
            keyOf={() => 'trials'}
            columns={[
              ['Loại đơn', () => 'Dùng thử miễn phí'],
              ['Bắt đầu dùng thử', ({ started }) => <Share count={started} />, 'number'],
              ['Đang dùng thử', ({ running, started }) => <Share count={running} of={started} />, 'number'],
              ['Đã mua', ({ bought, started }) => <Share count={bought} of={started} />, 'number'],
            ]}
          />
        </Panel>
      </>
    )}
  </Loaded>
);
