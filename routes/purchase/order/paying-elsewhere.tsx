// A payment that another of the customer's devices has under way, which only the server can know of.
import { useLayoutEffect, useState } from 'react';
import { Callout, loadCustomer } from 'telco-webview/kit';
import { checkout } from '../../../src/checkout/subscription-checkout';
import { TIMINGS } from '../../../src/config/timings';
import type { PastOrder } from '../../../src/contract/purchase';
import { fetchOrders } from '../history/fetch-orders';

async function findProcessing(): Promise<PastOrder[]> {
  if (!(await loadCustomer()).capabilities.includes('order_state')) return [];
  return (await fetchOrders()).filter(({ state }) => state === 'PROCESSING');
}

/**
 * Looks once the screen has `loaded` its own data, and again for as long as it finds one. `reload` runs when that is
 * over. The answer is the order's code, '' for none, and undefined until it has looked.
 */
export function usePayingElsewhere(loaded: boolean, reload: () => void) {
  const [orders, setOrders] = useState<PastOrder[]>();
  useLayoutEffect(() => {
    let wanted = loaded;
    let timer = 0;
    async function watch(before: PastOrder[]) {
      const found = await findProcessing().catch(() => before);
      if (!wanted) return;
      if (found.length < before.length) reload();
      setOrders(found);
      if (found.length) timer = window.setTimeout(() => void watch(found), TIMINGS.pendingWatch);
    }
    // After the paint, which starting a request would hold up.
    if (wanted) timer = window.setTimeout(() => void watch([]));
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [loaded]);
  const isOwn = ({ order_id_payment }: PastOrder) =>
    checkout.orders.value.some(({ id }) => id === order_id_payment);
  return orders && (orders.find((order) => !isOwn(order))?.orderCode ?? '');
}

export const PayingElsewhere = ({ code }: { code?: string }) =>
  code ? (
    <Callout tone="orange">
      <strong>Đơn hàng {code} đang được thanh toán.</strong> Quý khách vui lòng chờ kết quả trước khi đặt
      thêm.
    </Callout>
  ) : null;
