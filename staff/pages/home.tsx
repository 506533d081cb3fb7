import type { Area } from '../../src/contract/areas';
import { useAreas } from '../api';
import { placeOf } from '../places';
import { OrderList } from '../ui/columns';
import { Health } from '../ui/health';
import { Loaded, Page, Panel } from '../ui/page';
import { countText, useCounts, type Queue } from '../ui/queues';

const TILES: [Queue, label: string, page: string, area?: Area][] = [
  ['review', 'Tiền chờ xử lý', 'review'],
  ['unsettled', 'Giao dịch chờ cổng', 'unsettled'],
  ['activations', 'Gói chờ kích hoạt', 'activations', 'purchase'],
  ['confirmed', 'Đơn chờ đóng gói', 'parcels', 'shop'],
  ['invoices', 'Hóa đơn chờ xuất', 'invoices'],
  ['failures', 'Sự kiện, thư gửi lỗi', 'failures'],
  ['advice', 'Khách chờ tư vấn', 'advice', 'feedback'],
  ['appointments', 'Lịch hẹn hôm nay', 'appointments', 'appointments'],
];

export function Home() {
  const { hasWork } = useAreas();
  const tiles = TILES.filter(([, , , area]) => !area || hasWork(area));
  return (
    <Page title="Tổng quan">
      <Loaded query={useCounts()}>
        {(counts) => (
          <div className="tiles">
            {tiles.map(([queue, label, page]) => (
              <a key={queue} href={placeOf(page)}>
                <span>{label}</span> <strong>{countText(counts[queue])}</strong>
              </a>
            ))}
          </div>
        )}
      </Loaded>
      <Health />
      <Panel title="Đơn hàng mới nhất">
        <OrderList />
      </Panel>
    </Page>
  );
}
