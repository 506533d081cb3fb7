import {
  Await,
  Badge,
  Button,
  ButtonRow,
  call,
  Card,
  formatMoney,
  navigate,
  showToast,
  type ScreenProps,
} from 'telco-webview/kit';
import { getProduct, type Product } from '../../../src/contract/shop';
import { addOne } from '../cart/add-one';
import { CartButton } from '../cart/cart-button';
import { quantityIn } from '../cart/cart-rules';
import { cartOf, saveCart } from '../cart/cart-store';
import { Frame } from '../frame';
import { Picture } from '../picture';
import { shopRoute } from '../places';
import { useLookup } from '../use-lookup';

const FEW = 10;

function BuyButtons(product: Product) {
  const cart = () => cartOf(product.merchant_id, product.merchant_name);
  function buyNow() {
    // What is in the cart already is not doubled by coming back and tapping again.
    if (quantityIn(cart(), product.id)) saveCart(cart());
    else if (!addOne(cart(), product)) return;
    navigate(shopRoute('/cart'));
  }
  return (
    <ButtonRow>
      <Button kind="secondary" onClick={() => addOne(cart(), product) && showToast('Đã thêm vào giỏ hàng')}>
        Thêm vào giỏ
      </Button>
      <Button onClick={buyNow}>Mua ngay</Button>
    </ButtonRow>
  );
}

const otherProducts = <Button onClick={() => navigate(shopRoute())}>Xem sản phẩm khác</Button>;

export function ProductScreen({ params }: ScreenProps) {
  const product = useLookup(
    () => call(getProduct, { product_id: params.id ?? '' }),
    'Không tìm thấy sản phẩm',
    otherProducts,
  );
  const { data } = product;
  return (
    <Frame
      title="Sản phẩm"
      actions={<CartButton />}
      footer={data && (data.available ? <BuyButtons {...data} /> : otherProducts)}
    >
      {product.notFound ?? (
        <Await of={product} skeleton={[15, 9]}>
          {({ name, image, price, available, merchant_name, description }) => (
            <>
              {image && <Picture image={image} />}
              <Card title={name}>
                <p>
                  <strong className="shop-price shop-large">{formatMoney(price)}</strong>{' '}
                  {available < FEW && (
                    <Badge tone={available ? 'orange' : 'grey'}>
                      {available ? `Chỉ còn ${available}` : 'Hết hàng'}
                    </Badge>
                  )}
                </p>
                <p className="shop-text">{description}</p>
                <p className="muted small">Cung cấp bởi {merchant_name}</p>
              </Card>
            </>
          )}
        </Await>
      )}
    </Frame>
  );
}
