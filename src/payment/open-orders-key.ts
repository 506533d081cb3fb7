/** Where a checkout keeps its open orders, in local storage. The key is absent when there are none. */
export const openOrdersKey = (scope: string) => `open_orders_${scope}`;
