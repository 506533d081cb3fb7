import { Notice, type ScreenProps } from 'telco-webview/kit';
import { Paged } from '../../../src/paging/paged';
import { Frame } from '../frame';
import { OrderCard } from './order-card';
import { useHistory } from './use-history';

const RECEIPT = 'M6 3h12v18l-3-2-3 2-3-2-3 2zM9 8h6M9 12h6';

export function HistoryScreen({ view }: ScreenProps) {
  const history = useHistory();
  return (
    <Frame view={view}>
      <Paged
        of={history}
        skeleton={[15.5, 15.5]}
        empty={<Notice title="Bạn chưa có giao dịch nào" icon={RECEIPT} />}
      >
        {(orders) => orders.map((order) => <OrderCard key={order.orderCode} order={order} />)}
      </Paged>
    </Frame>
  );
}
