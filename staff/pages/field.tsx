import { formatDateTime } from '../../src/contract/rules/dates';
import {
  getFieldSummary,
  type Dimension,
  type FieldError,
  type FieldGroup,
  type Percentiles,
} from '../../src/contract/staff-field';
import { useChoice } from '../address';
import { useAreas, useCall } from '../api';
import { Share, TwoLines } from '../ui/labels';
import { Loaded, Page, Panel, Tabs } from '../ui/page';
import { Table, type Column } from '../ui/table';
import { SalesFunnel } from './sales-funnel';

const SPANS: [days: string, label: string][] = [
  ['1', '24 giờ'],
  ['7', '7 ngày'],
  ['30', '30 ngày'],
];
const DIMENSIONS: Record<Dimension, string> = {
  build: 'Bản dựng',
  engine: 'Trình duyệt',
  app_version: 'Phiên bản ứng dụng',
};
/** In the order of the answer's `waits` and `funnel`. */
const WAITS = ['Mở trang', 'Đăng nhập', 'Hiện giá'];
const STAGES = ['Xem trang đầu', 'Thấy giá', 'Mở thanh toán', 'Đã trả tiền'];

const seconds = (ms: number) => `${(ms / 1000).toFixed(2).replace('.', ',')} s`;
const whole = (count: number) => count.toLocaleString('vi-VN');
const named = (name: string) => name || 'Không rõ';

const Wait = ({ of }: { of?: Percentiles | null }) =>
  of ? <TwoLines below={`${seconds(of.p75)} · ${seconds(of.p95)}`}>{seconds(of.p50)}</TwoLines> : <>–</>;

const waitColumns = WAITS.map((label, index): Column<FieldGroup> => [
  label,
  ({ waits }) => <Wait of={waits[index]} />,
  'number',
]);

const funnelColumns = STAGES.map((label, index): Column<FieldGroup> => [
  label,
  ({ funnel }) => <Share count={funnel[index] ?? 0} of={funnel[0]} />,
  'number',
]);

const Cause = ({ code, detail, stack }: FieldError) => (
  <>
    <TwoLines below={detail}>{code}</TwoLines>
    {stack && <pre className="stack-trace">{stack}</pre>}
  </>
);

export function Field() {
  const { isOn } = useAreas();
  const [days, setDays] = useChoice(
    'days',
    SPANS.map(([count]) => count),
    '7',
  );
  const [by, setBy] = useChoice('by', Object.keys(DIMENSIONS) as Dimension[], 'build');
  const summary = useCall(getFieldSummary, { days: Number(days), by });
  return (
    <Page title="Tốc độ và lỗi" lead="Đo trên điện thoại của những khách đã đồng ý cho theo dõi.">
      <div className="filters">
        <Tabs label="Khoảng thời gian" tabs={SPANS} chosen={days} choose={setDays} />
        <Tabs
          label="Xem theo"
          tabs={Object.entries(DIMENSIONS) as [Dimension, string][]}
          chosen={by}
          choose={setBy}
        />
      </div>
      <Loaded query={summary}>
        {({ build, partial, total, groups, errors }) => {
          const name: Column<FieldGroup> = [
            DIMENSIONS[by],
            (group) => (
              <TwoLines below={by === 'build' && build && group.name.startsWith(build) ? 'Bản hiện tại' : ''}>
                {named(group.name)}
              </TwoLines>
            ),
          ];
          const table = {
            rows: groups,
            total: { ...total, name: 'Tất cả' },
            keyOf: (group: FieldGroup) => group.name,
            empty: 'Chưa có lượt mở nào trong khoảng này.',
          };
          return (
            <>
              {partial && (
                <p role="status">
                  Khoảng này có quá nhiều báo cáo, nên các số liệu chỉ tính trên những báo cáo mới nhất.
                </p>
              )}
              <Panel title="Thời gian chờ: trung vị, rồi phân vị 75 và 95">
                <Table
                  {...table}
                  label="Thời gian chờ"
                  columns={[
                    name,
                    ['Lượt mở', ({ visits }) => whole(visits), 'number'],
                    ...waitColumns,
                    ['Lỗi', ({ errors: count }) => whole(count), 'number'],
                  ]}
                />
              </Panel>
              <Panel title="Từ trang đầu đến thanh toán">
                <Table {...table} label="Từ trang đầu đến thanh toán" columns={[name, ...funnelColumns]} />
              </Panel>
              {isOn('purchase') && <SalesFunnel days={Number(days)} />}
              <Panel title="Lỗi hay gặp nhất">
                <Table
                  label="Lỗi"
                  empty="Không có lỗi nào trong khoảng này."
                  rows={errors}
                  keyOf={({ id }) => id}
                  columns={[
                    ['Lỗi', (error) => <Cause {...error} />],
                    [
                      DIMENSIONS[by],
                      ({ among }) =>
                        among.map((group) => `${named(group.name)} (${whole(group.count)})`).join(', '),
                    ],
                    ['Số lần', ({ count }) => whole(count), 'number'],
                    ['Gần nhất', ({ last_at }) => formatDateTime(last_at), 'number'],
                  ]}
                />
              </Panel>
            </>
          );
        }}
      </Loaded>
    </Page>
  );
}
