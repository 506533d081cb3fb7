import type { Portion } from '../../src/contract/rules/portions';
import type { Settings } from '../../src/contract/settings';
import type { Sale } from '../../src/contract/staff-orders';
import type { Obstacle, Order } from '../platform/database/schema/orders';
import type { Context } from '../platform/services';

/** What is taken back of a sale. */
export interface Undoing {
  portions: Portion[];
  /** What stays sold. */
  rest: Portion[];
  /** What became of goods that had left. Those that had not always go back into stock. */
  goods: 'restocked' | 'written_off' | 'lost';
}

/** All that this folder knows of whoever sells something. Those of its functions that write run under `lockOrder`. */
export interface Seller {
  /**
   * Gives the customer what the order buys and announces it, or changes nothing and says why that can no longer be
   * done. Staff can ask again for an order whose money was held.
   */
  deliver(order: Order, context: Context, byStaff: boolean): Promise<Obstacle | undefined>;
  /** Why staff could not deliver it now. */
  obstacleTo(order: Order, context: Context): Promise<Obstacle | undefined>;
  /** Undoes all that is left of a delivery. It is called once, and leaves the money alone. */
  takeBack(order: Order, context: Context, undoing: Undoing): Promise<void>;
  /** Undoes a part, and the sale stands. */
  takeBackPart(order: Order, context: Context, undoing: Undoing): Promise<void>;
  /** What taking back all or a part of it would do now, in sentences for staff. */
  foresee(order: Order, context: Context): Promise<Omit<Sale, 'lines'>>;
  /** Hears that the order's payment has failed, where nobody may be waiting for it on a page. */
  declined?(order: Order, context: Context): Promise<void>;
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
