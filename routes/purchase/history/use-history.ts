import { useEffect, useState } from 'react';
import { useAction, useLoad } from 'telco-webview/kit';
import { checkout } from '../../../src/checkout/subscription-checkout';
import { TIMINGS } from '../../../src/config/timings';
import { LARGEST_PAGE } from '../../../src/contract/page';
import type { PastOrder } from '../../../src/contract/purchase';
import { fetchOrders } from './fetch-orders';

const AT_A_TIME = 10;

const without = (orders: PastOrder[], known: PastOrder[]) =>
  orders.filter(({ orderCode }) => !known.some((order) => order.orderCode === orderCode));

const isMoving = ({ state, extraPayment }: PastOrder) =>
  state === 'PROCESSING' || state === 'REFUNDING' || extraPayment === 'REFUNDING';

interface Known {
  /** The first answer, which these continue. After a reload they count for nothing. */
  first: PastOrder[];
  orders: PastOrder[];
  /** Missing once the last page is in. */
  nextPage?: number;
}

/** The customer's orders, ten more on request. It keeps up with payments and refunds, from any device. */
export function useHistory() {
  const loaded = useLoad(fetchOrders, checkout.settled.value);
  const first = loaded.data;
  const [later, setLater] = useState<Known>();
  const [shown, setShown] = useState(AT_A_TIME);
  const { busy, run } = useAction({ retry: true });
  const start = first && { first, orders: first, nextPage: first.length === LARGEST_PAGE ? 2 : undefined };
  const known = later?.first === first ? later : start;

  useEffect(() => {
    if (!known?.orders.some(isMoving)) return;
    let wanted = true;
    const timer = setTimeout(async () => {
      const fresh = await fetchOrders().catch((): PastOrder[] => []);
      if (wanted) setLater({ ...known, orders: fresh.concat(without(known.orders, fresh)) });
    }, TIMINGS.pendingWatch);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [first, later]);

  async function showMore(before: Known) {
    const page = before.nextPage;
    if (page && shown + AT_A_TIME > before.orders.length) {
      const next = await fetchOrders({ page, page_size: LARGEST_PAGE });
      // An API that does not page answers the same orders again.
      const unseen = without(next, before.orders);
      const nextPage = unseen.length && next.length === LARGEST_PAGE ? page + 1 : undefined;
      setLater({ ...before, orders: before.orders.concat(unseen), nextPage });
    }
    setShown(shown + AT_A_TIME);
  }
  const hasMore = known && (shown < known.orders.length || known.nextPage !== undefined);
  const more = hasMore ? () => run(() => showMore(known)) : undefined;
  return { ...loaded, data: known?.orders.slice(0, shown), more, busy };
}
