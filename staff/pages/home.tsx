import { placeOf } from '../places';
import { OrderList } from '../ui/columns';
import { Health } from '../ui/health';
import { Loaded, Page, Panel } from '../ui/page';
import { countText, useCounts, type Queue } from '../ui/queues';

const TILES: [Queue, label: string, page: string][] = [
  ['review', 'Tiền chờ xử lý', 'review'],
  ['unsettled', 'Giao dịch chờ cổng', 'unsettled'],
  ['activations', 'Gói chờ kích hoạt', 'activations'],
  ['confirmed', 'Đơn chờ đóng gói', 'parcels'],
  ['invoices', 'Hóa đơn chờ xuất', 'invoices'],
  ['failures', 'Sự kiện, thư gửi lỗi', 'failures'],
  ['advice', 'Khách chờ tư vấn', 'advice'],
  ['appointments', 'Lịch hẹn hôm nay', 'appointments'],
];

export const Home = () => (
  <Page title="Tổng quan">
    <Loaded query={useCounts()}>
      {(counts) => (
        <div className="tiles">
          {TILES.map(([queue, label, page]) => (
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
