import type { ReactNode } from 'react';
import { formatMoney } from '../../src/contract/rules/money';
import * as books from '../../src/contract/staff-books';
import { CHANNEL_LABELS } from '../../src/contract/staff-orders';
import { dayIn, useAddress, useChoice } from '../address';
import { useAreas, useCall, useToday } from '../api';
import { countDays, dayText, daysOf, shiftDay } from '../days';
import { placeOf } from '../places';
import { Chart } from '../ui/chart';
import { DayField } from '../ui/day-field';
import { Loaded, Page, Panel, Tabs } from '../ui/page';
import { Table, type Column } from '../ui/table';

const HINTS: Record<books.Measure, string> = {
  sales: 'Tiền của đơn đã giao',
  received: 'Mọi khoản tiền đã về',
  refunds: 'Đã trả lại khách',
  owed: 'Của tiền về trong kỳ',
  cash_due: 'Của đơn đặt trong kỳ',
};

const GROUPS = {
  day: { label: 'Ngày', of: (row: books.TakingsRow) => dayText(row.day) },
  product: { label: 'Sản phẩm', of: (row: books.TakingsRow) => row.product },
  gateway: { label: 'Kênh thanh toán', of: (row: books.TakingsRow) => CHANNEL_LABELS[row.gateway] },
};
type Group = keyof typeof GROUPS;
type Line = books.Figures & { name: string };

function Breakdown({ rows }: { rows: books.TakingsRow[] }) {
  const [group, setGroup] = useChoice('by', Object.keys(GROUPS) as Group[], 'day');
  const { label, of } = GROUPS[group];
  const lines = [...new Set(rows.map(of))].map((name) => ({
    name,
    ...books.totalsOf(rows.filter((row) => of(row) === name)),
  }));
  const amounts = books.MEASURES.map((measure): Column<Line> => [
    books.MEASURE_LABELS[measure],
    (line) => formatMoney(line[measure]),
    'number',
  ]);
  const tabs = (Object.keys(GROUPS) as Group[]).map((key): [Group, string] => [key, GROUPS[key].label]);
  return (
    <Panel title="Chi tiết" actions={<Tabs label="Xem theo" tabs={tabs} chosen={group} choose={setGroup} />}>
      <Table
        label={`Theo ${label.toLowerCase()}`}
        empty="Không có giao dịch nào trong những ngày này."
        rows={group === 'day' ? lines.reverse() : lines.sort((a, b) => b.sales - a.sales)}
        total={{ name: 'Tổng cộng', ...books.totalsOf(rows) }}
        keyOf={({ name }) => name}
        columns={[[label, ({ name }) => name], ...amounts]}
      />
    </Panel>
  );
}

const SPANS: [days: string, label: string][] = [
  ['1', 'Hôm nay'],
  ['7', '7 ngày'],
  ['30', '30 ngày'],
];

const Tile = ({ label, amount, hint }: { label: string; amount: number; hint: ReactNode }) => (
  <div>
    <dt>{label}</dt>
    <dd>
      <strong>{formatMoney(amount)}</strong>
      <small>{hint}</small>
    </dd>
  </div>
);

const Takings = ({ period }: { period: books.Period }) => (
  <Loaded query={useCall(books.getTakings, period)}>
    {({ rows }) => (
      <>
        <dl className="tiles">
          {books.MEASURES.map((measure) => (
            <Tile
              key={measure}
              label={books.MEASURE_LABELS[measure]}
              amount={books.totalsOf(rows)[measure]}
              hint={HINTS[measure]}
            />
          ))}
        </dl>
        <Chart
          days={daysOf(period).map((day) => ({
            day,
            ...books.totalsOf(rows.filter((row) => row.day === day)),
          }))}
        />
        <Breakdown rows={rows} />
      </>
    )}
  </Loaded>
);

function Balances() {
  const { hasWork } = useAreas();
  return (
    <Loaded query={useCall(books.getBalances, {})}>
      {({ owed, cash_due, overdrawn }) => (
        <dl className="tiles balances">
          <Tile label="Còn nợ khách lúc này" amount={owed} hint="Tính cả những ngày trước" />
          {hasWork('shop') && (
            <Tile label="COD chưa thu lúc này" amount={cash_due} hint="Mọi đơn chưa giao xong" />
          )}
          {hasWork('commission') && (
            <Tile
              label="Hoa hồng cần thu hồi lúc này"
              amount={overdrawn}
              hint={<a href={placeOf('payouts?show=overdrawn')}>Xem các ví âm</a>}
            />
          )}
        </dl>
      )}
    </Loaded>
  );
}

/** A day that cannot be read has not changed the period, so the file would be of other days than those typed. */
function holdIfMistyped(event: Event) {
  const mistyped = document.querySelector<HTMLElement>('.day-field [aria-invalid=true]');
  if (!mistyped) return;
  event.preventDefault();
  mistyped.focus();
}

/** It does not wait for the figures: leaving a typed day by this very click makes them load again. */
const ExportLink = ({ period }: { period: books.Period }) => (
  <a
    className="button"
    download="chot-ngay.xlsx"
    href={`${books.exportTakings.path}?${new URLSearchParams(period).toString()}`}
    onClick={holdIfMistyped}
  >
    Xuất bảng tính
  </a>
);

export function DayClose() {
  const { today, recheck } = useToday();
  const [address, change] = useAddress();
  // The last so many days are kept as their number, and so move on at midnight.
  const days = SPANS.find(([count]) => count === address.days)?.[0] ?? '7';
  const [from, to] = [dayIn(address.from), dayIn(address.to)];
  const period = { from: from ?? shiftDay(today, 1 - Number(days)), to: to ?? today };
  const fault = books.periodFault(countDays(period));
  function chooseLast(count: string) {
    recheck();
    change({ days: count, from: '', to: '' });
  }
  return (
    <Page title="Chốt ngày" actions={!fault && <ExportLink period={period} />}>
      <Balances />
      <div className="filters">
        <Tabs label="Khoảng thời gian" tabs={SPANS} chosen={(from ?? to) ? '' : days} choose={chooseLast} />
        <DayField label="Từ" day={period.from} choose={(day) => change({ ...period, from: day, days: '' })} />
        <DayField label="Đến" day={period.to} choose={(day) => change({ ...period, to: day, days: '' })} />
      </div>
      {fault ? (
        <p className="problem" role="alert">
          {fault}
        </p>
      ) : (
        <Takings period={period} />
      )}
    </Page>
  );
}
