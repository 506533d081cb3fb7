import { uuid } from '../format/uuid';
import { ApiFailure, isFailure } from '../http/failure';
import { loadChunk } from '../shell/chunks';
import { watchScreen } from '../lifecycle/current-screen';
import { sayNotPaid } from './hand-over';
import { ageOf, type Ledger, type OpenOrder } from './ledger';
import { readPayload } from './payload';
import { isRecent, isUnanswered, planFor } from './rules';
import type { Tracker } from './tracker';

interface Purchase<Summary> {
  /** The order's request. While an order for an equal one is open, no second is made. */
  intent: object;
  summary: Summary;
  /** Creates the order under this idempotency key, and answers its `detail`: the payment payload. */
  place: (key: string) => Promise<unknown>;
  /** The price on screen. If the host would take another, the customer is asked first; `onStale` runs on a no. */
  price?: { shown: number; onStale?: () => void };
  /** Nothing is paid now, as with cash on delivery: the server's check alone confirms the order. */
  withoutHost?: boolean;
}

/** Few payments need a question. If it cannot be fetched, the tap fails and no payment opens. */
const questions = () => loadChunk('questions', () => import('./questions'));

async function priceIsAgreed({ price }: Purchase<unknown>, payload: unknown): Promise<boolean> {
  const { total } = readPayload(payload);
  if (!price || total === undefined || total === price.shown) return true;
  const agreed = await (await questions()).acceptsNewPrice(price.shown, total);
  if (!agreed) price.onStale?.();
  return agreed === true;
}

/** What a tap on Confirm does: it rules out that an earlier order has been paid, then reopens one or makes one. */
export function createPay<Summary>(
  ledger: Ledger<Summary>,
  { state, enter, idle, lookUp, follow }: Tracker<Summary>,
  handOver: (order: OpenOrder<Summary>) => void,
) {
  type Order = OpenOrder<Summary>;

  async function placeOrder({ summary, place }: Purchase<Summary>, intent: string, earlier?: Order) {
    const order = ledger.save(
      earlier ?? {
        key: uuid(),
        intent,
        id: '',
        payload: null,
        summary,
        stage: 'placing',
        placedAt: Date.now(),
      },
    );
    const payload = await place(order.key).catch((error: unknown) => {
      // After any other failure the order may exist, so the key stays for the retry.
      if (isFailure(error, 'refused')) ledger.remove(order.key);
      throw error;
    });
    const { id } = readPayload(payload);
    if (!id) throw new ApiFailure('server');
    return ledger.save({ ...order, id, payload, stage: 'unpaid' });
  }

  /**
   * Resolves once the host has the payment, or an earlier order has taken its place. Rejects if no order was made.
   * Leaving the screen calls the payment off: an order that was made stays unpaid, for an equal request to reopen.
   */
  return async function pay(purchase: Purchase<Summary>) {
    if (state.value.phase !== 'idle') return;
    const stands = enter({ phase: 'placing' });
    const isCurrent = watchScreen();
    const intent = JSON.stringify([purchase.intent, purchase.price?.shown]);
    // Retries do not make an unpaid order young again: the server may have let go of it.
    const planOf = (order: Order) =>
      planFor(
        order.stage,
        order.intent === intent,
        Date.now() - (order.stage === 'unpaid' ? order.placedAt : order.at),
      );
    const withPlan = (plan: string) => ledger.orders().find((order) => planOf(order) === plan);

    /**
     * False when one of them has taken over the screen, or the customer has left it. An old order that cannot be
     * looked up blocks nothing.
     */
    async function lookUpEarlier() {
      for (const order of ledger.unsettled()) {
        if (planOf(order) === 'wait' || isRecent(ageOf(order))) await lookUp(order, stands);
        else if (order.stage === 'reported' || isUnanswered(order))
          await lookUp(order, stands).catch(() => undefined);
        if (!stands()) break;
      }
      if (stands() && !isCurrent()) idle();
      return stands();
    }

    try {
      if (!(await lookUpEarlier())) return;
      const unconfirmed = withPlan('wait');
      if (unconfirmed) return void follow(unconfirmed, 2);
      const rival = ledger
        .unsettled()
        .find((order) => isUnanswered(order) && isRecent(ageOf(order)) && planOf(order) !== 'reuse');
      if (rival) {
        const { insistsOnPaying } = await questions();
        if (!(await insistsOnPaying()) && stands()) return void follow(rival, 2);
        // The bank may have answered while the customer was reading.
        if (!(await lookUpEarlier())) return;
      }
      const earlier = withPlan('reuse');
      const order = earlier?.id ? earlier : await placeOrder(purchase, intent, earlier);
      const agreed = isCurrent() && (await priceIsAgreed(purchase, order.payload));
      if (!stands()) return;
      // Such an order binds the customer once it is made, so they are told wherever they are.
      if (purchase.withoutHost) return void follow(order);
      if (agreed && isCurrent()) return handOver(order);
      idle();
      if (!isCurrent()) sayNotPaid();
    } catch (error) {
      if (!stands()) return;
      idle();
      if (isCurrent() || purchase.withoutHost) throw error;
    }
  };
}
