import { pathOf, settings } from '../../../src/config/settings';
import { formatMoney } from '../../../src/contract/rules/money';
import { getHistory } from '../../../src/contract/shop-orders';
import { Paged } from '../../../src/paging/paged';
import { usePages } from '../../../src/paging/use-pages';
import { call } from '../../../src/session/call';
import { navigate } from '../../../src/shell/navigation';
import type { ScreenProps } from '../../../src/shell/route-types';
import { Button } from '../../../src/ui/button';
import { Notice } from '../../../src/ui/notice';
import { CART } from '../cart/cart-button';
import { checkout, shownStatus } from '../cart/place-order';
import { Frame } from '../frame';
import { shopRoute } from '../places';
import { OrderScreen } from './order-screen';
import { StatusBadge } from './status-badge';

/** The security service's orders have their details in the purchase module. */
function Orders({ ofService }: { ofService: boolean }) {
  const provider_id = ofService ? settings.codes.provider : '';
  const orders = usePages((page) => call(getHistory, { provider_id, page }), checkout.settled.value);
  const grid = shopRoute(ofService ? '/{svc}/grid' : '');
  const empty = (
    <Notice
      title="Bạn chưa có giao dịch nào"
      icon={CART}
      action={<Button onClick={() => navigate(grid)}>Xem sản phẩm</Button>}
    />
  );
  return (
    <Frame title="Lịch sử đơn hàng" back={{ to: grid }}>
      <div className="shop-chips">
        <a href={shopRoute('/history')} aria-current={!ofService}>
          Cửa hàng
        </a>
        <a href={shopRoute('/{svc}/history')} aria-current={ofService}>
          {settings.brand.product}
        </a>
      </div>
      <Paged of={orders} skeleton={[7, 7]} empty={empty}>
        {(items) =>
          items.map(({ id, title, status, created_at, total }) => (
            <a
              key={id}
              className="card stack"
              href={ofService ? pathOf('{buy}/history') : shopRoute('/history/', id)}
            >
              <div className="shop-spread">
                <h2>{title}</h2>
                <StatusBadge status={shownStatus(id, status)} />
              </div>
              <div className="shop-spread">
                <p className="muted small">
                  {id}
                  <br />
                  {created_at}
                </p>
                <strong className="shop-price">{formatMoney(total)}</strong>
              </div>
            </a>
          ))
        }
      </Paged>
    </Frame>
  );
}

export const HistoryScreen = ({ view, params: { id } }: ScreenProps) =>
  id ? <OrderScreen code={id} /> : <Orders ofService={view !== 'history'} />;
