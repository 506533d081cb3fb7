import type { Settings } from '../../src/contract/settings';
import type { Obstacle, Order } from '../platform/database/schema/orders';
import type { Context } from '../platform/services';

/** All that this folder knows of whoever sells something. `deliver` and `takeBack` run under `lockOrder`. */
export interface Seller {
  /**
   * Gives the customer what the order buys and announces it, or changes nothing and says why that can no longer be
   * done. Staff can ask again for an order whose money was held.
   */
  deliver(order: Order, context: Context, byStaff: boolean): Promise<Obstacle | undefined>;
  /** Undoes a delivery. It is called once, and leaves the money alone. */
  takeBack(order: Order, context: Context): Promise<void>;
  /** The seller's own details, by their labels in the console. */
  describe(order: Order, context: Context): Promise<Record<string, string>>;
  /** The page on which its customer sees the order. */
  routeOf(order: Order, settings: Settings): string;
  /** The events of one stream reach the operator in order. */
  streamOf(order: Order): string;
}

declare module '../platform/services' {
  interface Services {
    /** `app.ts` hands them in, since this folder imports no seller. */
    sellers: Record<Order['kind'], Seller>;
  }
}
