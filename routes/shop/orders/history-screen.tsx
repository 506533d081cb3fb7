import { Button, call, formatMoney, navigate, Notice, pathOf, type ScreenProps } from 'telco-webview/kit';
import { isOn, settings } from '../../../src/config/settings';
import { getHistory } from '../../../src/contract/shop-orders';
import { Paged } from '../../../src/paging/paged';
import { useKeptPages } from '../../../src/paging/use-kept-pages';
import { CART } from '../cart/cart-button';
import { checkout } from '../cart/checkout';
import { Frame } from '../frame';
import { shopRoute } from '../places';
import { OrderScreen } from './order-screen';
import { StatusBadge } from './status-badge';

/** A change of tab adds nothing to the history, so back leaves the screen. */
const tab = (route: string, title: string, shown: boolean) => (
  <button type="button" aria-pressed={shown} onClick={() => navigate(shopRoute(route), true)}>
    {title}
  </button>
);

/** The security service's orders have their details in the purchase module. */
function Orders({ ofService }: { ofService: boolean }) {
  const provider_id = ofService ? settings.codes.provider : '';
  const orders = useKeptPages((page) => call(getHistory, { provider_id, page }), checkout.settled.value);
  const grid = shopRoute(ofService ? '/{svc}/grid' : '');
  const empty = (
    <Notice
      title="Bạn chưa có giao dịch nào"
      icon={CART}
      action={<Button onClick={() => navigate(grid)}>Xem sản phẩm</Button>}
    />
  );
  return (
    <Frame title="Lịch sử đơn hàng" back={{ openerOr: grid }}>
      {isOn('purchase') && (
        <div className="shop-chips">
          {tab('/history', 'Cửa hàng', !ofService)}
          {tab('/{svc}/history', settings.brand.product, ofService)}
        </div>
      )}
      <Paged of={orders} skeleton={[7, 7]} empty={empty}>
        {(items) =>
          items.map((order) => (
            <a
              key={order.id}
              className="card stack"
              href={ofService ? pathOf('{buy}/history') : shopRoute('/history/', order.id)}
            >
              <div className="shop-spread">
                <h2>{order.title}</h2>
                <StatusBadge order={order} />
              </div>
              <div className="shop-spread">
                <p className="muted small">
                  {order.id}
                  <br />
                  {order.created_at}
                </p>
                <strong className="shop-price">{formatMoney(order.total)}</strong>
              </div>
            </a>
          ))
        }
      </Paged>
    </Frame>
  );
}

export const HistoryScreen = ({ view, params: { id } }: ScreenProps) =>
  id ? <OrderScreen code={id} /> : <Orders ofService={view !== 'history' && isOn('purchase')} />;
