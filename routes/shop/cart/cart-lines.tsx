import { Badge, Card, formatMoney } from 'telco-webview/kit';
import type { Quote } from '../../../src/contract/shop';
import { IconButton } from '../../../src/ui/icon';
import { Picture } from '../picture';
import { addOne } from './add-one';
import { quantityIn, withQuantity, type Cart } from './cart-rules';
import { saveCart } from './cart-store';
import type { Removal } from './use-undo';

const MINUS = 'M7 12h10';
const PLUS = 'M7 12h10M12 7v10';
const BIN = 'M5 7h14M10 4h4M7 7l1 13h8l1-13';

interface Props {
  cart: Cart;
  quote: Quote;
  /** A line is about to be taken out. */
  onRemove: (line: Removal) => void;
}

/** Quantities are the device's, so that a tap shows at once while the new totals are on their way. */
export const CartLines = ({ cart, quote, onRemove }: Props) => (
  <Card title={cart.name}>
    {quote.items.map((item) => {
      const { id, name, available } = item;
      const quantity = quantityIn(cart, id);
      const fewer = Math.min(quantity - 1, available);
      return (
        quantity > 0 && (
          <div key={id} className="shop-line">
            <Picture image={item.image} />
            <div>
              {name}{' '}
              {quantity > available && (
                <Badge tone="red">{available ? `Chỉ còn ${available}` : 'Hết hàng'}</Badge>
              )}
              <div className="shop-spread">
                <strong key={item.price} className="shop-price">
                  {formatMoney(item.price)}
                </strong>
                <span className="shop-stepper">
                  <IconButton
                    label={`${fewer ? 'Bớt' : 'Xóa'} ${name}`}
                    path={fewer ? MINUS : BIN}
                    onClick={() => {
                      if (!fewer) onRemove({ id, name, before: cart });
                      saveCart(withQuantity(cart, id, fewer));
                    }}
                  />
                  <output key={quantity}>{quantity}</output>
                  <IconButton label={`Thêm ${name}`} path={PLUS} onClick={() => addOne(cart, item)} />
                </span>
              </div>
            </div>
          </div>
        )
      );
    })}
  </Card>
);
