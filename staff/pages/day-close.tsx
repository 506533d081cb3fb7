import { useState } from 'react';
import { formatMoney } from '../../src/contract/rules/money';
import * as books from '../../src/contract/staff-books';
import { CHANNEL_LABELS } from '../../src/contract/staff-orders';
import { useCall, useToday } from '../api';
import { dayText, daysOf, shiftDay } from '../days';
import { Chart } from '../ui/chart';
import { DayField } from '../ui/day-field';
import { Loaded, Page, Panel, Tabs } from '../ui/page';
import { Table, type Column } from '../ui/table';

const HINTS: Record<books.Measure, string> = {
  sales: 'Tiền của đơn đã giao',
  received: 'Mọi khoản tiền đã về',
  refunds: 'Đã trả lại khách',
  owed: 'Chưa giao, chưa hoàn',
  cash_due: 'Đơn đang trên đường',
};

const GROUPS = {
  day: { label: 'Ngày', of: (row: books.TakingsRow) => dayText(row.day) },
  product: { label: 'Sản phẩm', of: (row: books.TakingsRow) => row.product },
  gateway: { label: 'Kênh thanh toán', of: (row: books.TakingsRow) => CHANNEL_LABELS[row.gateway] },
};
type Group = keyof typeof GROUPS;
type Line = books.Figures & { name: string };

function Breakdown({ rows }: { rows: books.TakingsRow[] }) {
  const [group, setGroup] = useState<Group>('day');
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

export function DayClose() {
  const today = useToday();
  const lastDays = (count: string) => ({ from: shiftDay(today, 1 - Number(count)), to: today });
  const [period, setPeriod] = useState(lastDays('7'));
  const takings = useCall(books.getTakings, period);
  const chosen =
    SPANS.find(([count]) => period.to === today && period.from === lastDays(count).from)?.[0] ?? '';
  const download = (
    <a
      className="button"
      download="chot-ngay.xlsx"
      href={`${books.exportTakings.path}?${new URLSearchParams(period).toString()}`}
    >
      Xuất bảng tính
    </a>
  );
  return (
    <Page
      title="Chốt ngày"

      actions={takings.data && download}
    >
      <div className="filters">
        <Tabs
          label="Khoảng thời gian"
          tabs={SPANS}
          chosen={chosen}
          choose={(count) => setPeriod(lastDays(count))}
        />
        <DayField label="Từ" day={period.from} choose={(from) => setPeriod({ ...period, from })} />
        <DayField label="Đến" day={period.to} choose={(to) => setPeriod({ ...period, to })} />
      </div>
      <Loaded query={takings}>
        {({ rows, owed_before }) => (
          <>
            <dl className="tiles">
              {books.MEASURES.map((measure) => (
                <div key={measure}>
                  <dt>{books.MEASURE_LABELS[measure]}</dt>
                  <dd>
                    <strong>{formatMoney(books.totalsOf(rows)[measure])}</strong>
                    <small>
                      {measure === 'owed' && owed_before
                        ? `Trước kỳ còn ${formatMoney(owed_before)}`
                        : HINTS[measure]}
                    </small>
                  </dd>
                </div>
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
    </Page>
  );
}
