import { useLayoutEffect, useState } from 'react';
import { Button } from 'telco-webview/kit';
import { withLineBack, type Cart } from './cart-rules';
import { cartOf, saveCart } from './cart-store';
import { checkout } from './checkout';

export interface Removal {
  id: string;
  name: string;
  before: Cart;
}

/** `bar` offers to put back the lines that were taken out, the last first, until the customer orders or leaves. */
export function useUndo() {
  const [removals, setRemovals] = useState<Removal[]>([]);
  useLayoutEffect(() => setRemovals([]), [checkout.locked.value]);
  const [last, ...earlier] = removals;

  function undo({ id, before }: Removal) {
    saveCart(withLineBack(cartOf(before.merchant_id), before, id));
    setRemovals(earlier);
  }
  const bar = last && (
    <div className="shop-undo">
      <p key={last.id} role="alert">
        Đã xóa {last.name}
      </p>
      <Button kind="plain" onClick={() => undo(last)}>
        Hoàn tác
      </Button>
    </div>
  );
  return { bar, onRemove: (line: Removal) => setRemovals([line, ...removals]) };
}
