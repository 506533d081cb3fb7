/** An unconfirmed payment holds up the others of its scope. */
export const SCOPES = ['purchase', 'shop'] as const;
export type Scope = (typeof SCOPES)[number];

/** Where a checkout keeps its open orders, in local storage. The key is absent when there are none. */
export const openOrdersKey = (scope: Scope) => `open_orders_${scope}`;
