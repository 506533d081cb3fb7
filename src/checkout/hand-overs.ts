// Tells the server when the host has an order, so that a customer on another device is asked before paying too. Only an
// API with the capability `hand_over` takes these calls.
import { callOff, handOver, MOST_LISTED } from '../contract/hand-over';
import { uuid } from '../format/uuid';
import type { HandOvers } from '../payment/runner';
import { call } from '../session/call';
import { apiOffers } from '../session/store';

export function createHandOvers(): HandOvers {
  const turns = new Map<string, { order_id: string; key: string; turn: string }>();
  return {
    areOffered: () => apiOffers('hand_over'),
    async announce({ key, id, ownKeys, despite }) {
      const turn = { order_id: id, key, turn: uuid() };
      turns.set(key, turn);
      const lists = { own_keys: ownKeys.slice(0, MOST_LISTED), despite: despite.slice(0, MOST_LISTED) };
      const { other } = await call(handOver, { ...turn, ...lists });
      return other ? { id: other.order_id, code: other.order_code, total: other.total } : undefined;
    },
    callOff(key) {
      const turn = turns.get(key);
      // A failure is ignored: at worst, the customer on another device is asked a needless question.
      if (turn) call(callOff, turn).catch(() => undefined);
    },
  };
}
