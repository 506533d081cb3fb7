import type { Slip } from '../../src/contract/slip';

const MOST_WITH_GIFTS = 5;
const MOST_WITHOUT_GIFTS = 9;

function capped(lines: string[], most: number, noun: string): string[] {
  const left = lines.length - most;
  return left > 0 ? [...lines.slice(0, most), `... và ${left} ${noun} khác`] : lines;
}

export const productLines = ({ list_of_products, list_of_gifts }: Slip) =>
  capped(
    list_of_products.map(
      ({ sku, product_name, quantity }) => `${sku && `${sku} - `}${product_name} (${quantity})`,
    ),
    list_of_gifts.length ? MOST_WITH_GIFTS : MOST_WITHOUT_GIFTS,
    'sản phẩm',
  );

export const giftLines = ({ list_of_gifts }: Slip) =>
  capped(
    list_of_gifts.map(({ gift_name, amount }) => `${gift_name} (${amount})`),
    MOST_WITH_GIFTS,
    'quà tặng',
  );

export const productCount = ({ total_number_of_products, list_of_products }: Slip) =>
  total_number_of_products ?? list_of_products.reduce((sum, { quantity }) => sum + quantity, 0);

/** No field holds it. Undefined where a discount that the API does not name has taken the total below the shipping fee. */
export function subtotal({ total_amount_finish, transport_fee = 0, discount = 0 }: Slip) {
  const goods = total_amount_finish + discount - transport_fee;
  return goods < 0 ? undefined : goods;
}
