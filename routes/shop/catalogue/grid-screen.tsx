import { useLayoutEffect, useState } from 'react';
import {
  Badge,
  call,
  formatMoney,
  ListButton,
  ListCard,
  navigate,
  Notice,
  pathOf,
  TextField,
  withQuery,
  type ScreenProps,
} from 'telco-webview/kit';
import { isOn, settings } from '../../../src/config/settings';
import { CATEGORIES } from '../../../src/contract/categories';
import { COLLECTIONS, listProducts, type Product } from '../../../src/contract/shop';
import { search } from '../../../src/fields/text-kinds';
import { Paged } from '../../../src/paging/paged';
import { useKeptPages } from '../../../src/paging/use-kept-pages';
import { CategoryFilter } from '../../../src/shell/category-filter';
import { currentEntry, withWebBack } from '../../../src/shell/navigation';
import { SideMenu } from '../../../src/side-menu/side-menu';
import { CartButton } from '../cart/cart-button';
import { Frame } from '../frame';
import { GiftSheet } from '../orders/gift-sheet';
import { Picture } from '../picture';
import { shopRoute } from '../places';

/** The search waits for a pause in the typing, since each request is slow on these networks. */
const PAUSE_MS = 300;
const SHIELD = 'M12 3l8 3v6c0 5-4 8-8 9-4-1-8-4-8-9V6zM9 12l2 2 4-4';
const LENS = 'M11 4a7 7 0 1 0 0 14 7 7 0 0 0 0-14M16 16l5 5';
const FILTERS = [{ id: '', title: 'Tất cả' }, ...CATEGORIES];

const Tile = ({ id, name, image, price, available }: Product) => (
  <a className="card" href={shopRoute('/product/', id)}>
    <Picture image={image} />
    <p>{name}</p>
    <p>
      {available ? (
        <strong key={price} className="shop-price">
          {formatMoney(price)}
        </strong>
      ) : (
        <Badge tone="grey">Hết hàng</Badge>
      )}
    </p>
  </a>
);

/** The filters stand in the address, so that coming back from a product finds them as they were. */
export function GridScreen({ view, query }: ScreenProps) {
  const { keyword = '', category = '', collection = '' } = query;
  const [typed, setTyped] = useState(keyword);
  const [giftOpen, setGiftOpen] = useState(false);
  const filter = { provider_id: '', keyword: keyword.slice(0, search.limit), category, collection };
  const products = useKeptPages((page) => call(listProducts, { ...filter, page }), JSON.stringify(filter));

  const refine = (change: ScreenProps['query']) =>
    navigate(withQuery(location.pathname, { ...query, ...change }), true);
  // Back and the side menu change the address under the search box.
  useLayoutEffect(() => setTyped(keyword), [keyword, category, collection]);
  useLayoutEffect(() => {
    if (typed === keyword) return;
    const timer = setTimeout(() => refine({ keyword: typed || undefined }), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  const shelf = COLLECTIONS.get(collection) ?? CATEGORIES.find(({ id }) => id === category)?.title;
  const back = shelf || currentEntry().trail.length ? { openerOr: shopRoute() } : 'home';
  const actions = (
    <>
      <CategoryFilter
        categories={FILTERS}
        value={category}
        onChange={(id) => refine({ category: id || undefined, collection: undefined })}
      />
      <CartButton />
      <SideMenu />
    </>
  );
  return (
    <Frame title={shelf ?? 'Cửa hàng'} back={back} actions={actions}>
      <TextField
        label="Tìm sản phẩm"
        hideLabel
        placeholder="Tìm sản phẩm"
        kind={search}
        value={typed}
        onChange={setTyped}
      />
      <div className="shop-chips">
        <a href={shopRoute(view === 'svc' ? '/{svc}/history' : '/history')}>Đơn hàng</a>
        <button type="button" onClick={() => setGiftOpen(true)}>
          Mã quà tặng
        </button>
      </div>
      {!shelf && !keyword && isOn('purchase') && (
        <ListCard>
          <ListButton
            icon={SHIELD}
            title={settings.brand.product}
            detail="Bảo vệ thiết bị của cả nhà"
            onClick={() => navigate(withWebBack(pathOf('{buy}/home')))}
          />
        </ListCard>
      )}
      <div className="shop-shelf stack">
        <Paged
          of={products}
          skeleton={[11, 11, 11, 11]}
          empty={<Notice title="Không tìm thấy sản phẩm nào" icon={LENS} />}
        >
          {(items) => (
            <div className="shop-grid">
              {items.map((product) => (
                <Tile key={product.id} {...product} />
              ))}
            </div>
          )}
        </Paged>
      </div>
      {giftOpen && <GiftSheet onClose={() => setGiftOpen(false)} />}
    </Frame>
  );
}
