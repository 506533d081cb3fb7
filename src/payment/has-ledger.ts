import { localStore } from '../storage/stores';

export const LEDGER_PREFIX = 'open_orders_';

/** Most phones have stored no order, and so need none of the code that reads one. */
export const hasLedger = () => localStore.keys().some((key) => key.startsWith(LEDGER_PREFIX));
