// What this device remembers of an order. These names are stored: see "What the pages store" in docs/architecture.md.
import { enums, literal, object, union, type Infer } from 'superstruct';
import { TIMINGS } from '../config/timings';
import { text } from '../contract/fields';

/** A tap on Confirm with an equal `intent` reopens the order, until the offer is withdrawn. */
export const offer = union([object({ intent: text }), literal('withdrawn')]);
export type Offer = Infer<typeof offer>;

/** What came of earlier payments for the same order. A failure that the server reports may be one of those. */
const earlier = enums(['none', 'called-off', 'no-result']);

export const Progress = union([
  // `placed`: the host has not been given it. `called-off`: the host took no money. `no-result`: a payment began, and
  // nobody has said how it went.
  object({ state: enums(['placed', 'called-off', 'no-result']), offer }),
  // The host is taking the payment.
  object({ state: literal('paying'), offer, earlier }),
  // The host or the server said that it was paid, and the customer has yet to see the result.
  object({ state: literal('reported'), earlier }),
  // The server called it failed or expired. It is `in-doubt` while one of its payments has no result, and becomes
  // `lapsed`, and is no longer checked, after an hour.
  object({ state: enums(['ended', 'in-doubt', 'lapsed']) }),
  // The customer has seen what became of the money. It is kept so that a repeated result is recognised.
  object({ state: literal('closed') }),
]);
export type Progress = Infer<typeof Progress>;

interface Remembered<Summary> {
  /** The idempotency key, which also identifies the order on this device. */
  key: string;
  summary: Summary;
  placedAt: number;
  /** When it was placed, or last went to or came back from the host. */
  at: number;
}

/** `id` is the `order_id_payment`, `payload` what the host is given, and `code` what the customer is shown. */
export type PlacedOrder<Summary = unknown> = Remembered<Summary> &
  Progress & { id: string; payload: unknown; code: string };

/** While an order is `placing`, the server has been asked for it and has not answered. */
export type OpenOrder<Summary = unknown> =
  (Remembered<Summary> & { state: 'placing'; offer: Offer }) | PlacedOrder<Summary>;

/** A time far in the future does not count, or else setting the phone's clock back would lock Confirm for that long. */
export const isRecent = (time: number, now: number) => Math.abs(now - time) < TIMINGS.paymentHold;

export const isPlaced = <S>(order: OpenOrder<S>): order is PlacedOrder<S> => order.state !== 'placing';

/** The server has the order, and money may still arrive for it. */
export const isUnsettled = <S>(order: OpenOrder<S>): order is PlacedOrder<S> =>
  isPlaced(order) && order.state !== 'lapsed' && order.state !== 'closed';

export const hasNoResult = ({ state }: OpenOrder) =>
  state === 'paying' || state === 'no-result' || state === 'in-doubt';

/** The customer may have paid for it, so another payment needs their consent. */
export const mayBePaid = (order: OpenOrder, now: number) =>
  order.state === 'reported' || (hasNoResult(order) && isRecent(order.at, now));

/** Whether the screens should say that its result is still to come. */
export const awaitsResult = (order: OpenOrder, now: number) =>
  mayBePaid(order, now) && order.state !== 'in-doubt';

/** What came of an order's payments before any that is under way. */
export function earlierPayment(order: PlacedOrder): Infer<typeof earlier> {
  if ('earlier' in order) return order.earlier;
  return order.state === 'placed' ? 'none' : hasNoResult(order) ? 'no-result' : 'called-off';
}
