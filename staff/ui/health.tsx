// What the metrics tell whoever is on call.
import { ALARMING_DECLINES, ALARMING_SECONDS, getHealth } from '../../src/contract/staff-health';
import { CHANNEL_LABELS } from '../../src/contract/staff-orders';
import { useCall } from '../api';
import { placeOf } from '../places';
import { Badge } from './labels';
import { Loaded, Panel } from './page';
import { Table } from './table';

const WAITS: [keyof typeof ALARMING_SECONDS, label: string, page: string][] = [
  ['attempt', 'Thanh toán chưa có kết quả', 'unsettled'],
  ['refund', 'Hoàn tiền chưa xong', 'unsettled'],
  ['review', 'Tiền chưa ai xử lý', 'review'],
  ['event', 'Sự kiện chưa gửi được', 'failures'],
];

function waitText(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  if (!minutes) return seconds ? 'Dưới 1 phút' : 'Không có';
  if (minutes < 120) return `${minutes} phút`;
  return minutes < 48 * 60 ? `${Math.floor(minutes / 60)} giờ` : `${Math.floor(minutes / 1440)} ngày`;
}

export const Health = () => (
  <Loaded query={useCall(getHealth, {}, { live: true })}>
    {({ gateways, waited }) => (
      <div className="health">
        <Panel title="Thanh toán trong 1 giờ qua">
          <Table
            label="Thanh toán trong 1 giờ qua"
            empty=""
            rows={gateways}
            keyOf={({ gateway }) => gateway}
            columns={[
              [
                'Cổng',
                ({ gateway, declines_in_a_row: run }) => (
                  <>
                    {CHANNEL_LABELS[gateway]}{' '}
                    {run >= ALARMING_DECLINES && <Badge tone="bad">{run} lần liên tiếp bị từ chối</Badge>}
                  </>
                ),
              ],
              ['Thành công', ({ paid }) => paid, 'number'],
              ['Bị từ chối', ({ declined }) => declined, 'number'],
              ['Bỏ dở', ({ abandoned }) => abandoned, 'number'],
            ]}
          />
        </Panel>
        <Panel title="Việc chờ lâu nhất">
          <Table
            label="Việc chờ lâu nhất"
            empty=""
            rows={WAITS}
            keyOf={([kind]) => kind}
            columns={[
              [
                'Việc',
                ([kind, label, page]) =>
                  waited[kind] > ALARMING_SECONDS[kind] ? <a href={placeOf(page)}>{label}</a> : label,
              ],
              [
                'Đã chờ',
                ([kind]) =>
                  waited[kind] > ALARMING_SECONDS[kind] ? (
                    <Badge tone="bad">{waitText(waited[kind])}</Badge>
                  ) : (
                    waitText(waited[kind])
                  ),
                'number',
              ],
            ]}
          />
        </Panel>
      </div>
    )}
  </Loaded>
);
