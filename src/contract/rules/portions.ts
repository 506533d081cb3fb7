// How an order's money lies on its lines, and how a refund is counted against them.

/** Some units of one line, with what was paid for them after discounts. A refund by amount takes no units. */
export interface Portion {
  position: number;
  quantity: number;
  amount: number;
}

/** The shipping fee's `position`. It has one unit. */
export const SHIPPING = -1;

export const amountOf = (portions: { amount: number }[]) =>
  portions.reduce((sum, { amount }) => sum + amount, 0);

export const goodsIn = (portions: Portion[]) => portions.filter(({ position }) => position !== SHIPPING);

const isSomething = ({ quantity, amount }: Portion) => quantity > 0 || amount > 0;

/** Each gets the difference of two rounded running totals, so that the shares add up to the đồng. The books do the same. */
function shareOut(amount: number, weights: Portion[]): Portion[] {
  const all = amountOf(weights);
  const upTo = (end: number) => all && Math.round((amount * amountOf(weights.slice(0, end))) / all);
  return weights.map((portion, index) => ({ ...portion, amount: upTo(index + 1) - upTo(index) }));
}

/** The whole of an order. Its discount is shared among its lines by their value. */
export function portionsOf(
  { total, shipping_fee }: { total: number; shipping_fee: number },
  lines: { price: number; quantity: number }[],
): Portion[] {
  const values = lines.map(({ price, quantity }, position) => ({
    position,
    quantity,
    amount: price * quantity,
  }));
  const shipping = shipping_fee ? [{ position: SHIPPING, quantity: 1, amount: shipping_fee }] : [];
  return [...shareOut(total - shipping_fee, values), ...shipping];
}

export const without = (portions: Portion[], taken: Portion[]) =>
  portions
    .map((portion) =>
      taken
        .filter(({ position }) => position === portion.position)
        .reduce(
          (left, { quantity, amount }) => ({
            ...left,
            quantity: left.quantity - quantity,
            amount: left.amount - amount,
          }),
          portion,
        ),
    )
    .filter(isSomething);

/** Undefined where more is wanted than is left. A line's last units take all that is left of its money. */
export function byUnits(left: Portion[], wanted: Omit<Portion, 'amount'>[]): Portion[] | undefined {
  const asked = wanted.filter(({ quantity }) => quantity !== 0);
  const portions: Portion[] = [];
  for (const { position, quantity: units, amount } of left) {
    const quantity = asked.find((line) => line.position === position)?.quantity ?? 0;
    if (Number.isInteger(quantity) && quantity > 0 && quantity <= units)
      portions.push({ position, quantity, amount: Math.round((amount * quantity) / units) });
  }
  return portions.length === asked.length ? portions : undefined;
}

/** It comes off the goods, by what is left of each, and off the shipping only once they are spent. */
export function byAmount(left: Portion[], amount: number): Portion[] {
  const offGoods = Math.min(amount, amountOf(goodsIn(left)));
  return [...shareOut(offGoods, goodsIn(left)), { position: SHIPPING, amount: amount - offGoods }]
    .map((portion) => ({ ...portion, quantity: 0 }))
    .filter(isSomething);
}
