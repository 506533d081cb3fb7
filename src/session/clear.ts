import { localStore, sessionStore } from '../storage/stores';
import { TOKEN_KEYS } from './tokens';

/** Session keys with this prefix hold what a customer typed. */
export const DRAFT_PREFIX = 'draft_';

/** Local keys with this prefix hold a request whose answer was lost. */
export const UNANSWERED_PREFIX = 'unanswered_';

/** The name of the package screen's draft. Whatever starts a purchase drops it, from any area. */
export const PURCHASE_DRAFT = 'purchase';

export const dropPurchaseDraft = () => sessionStore.remove(DRAFT_PREFIX + PURCHASE_DRAFT);

/** The static pages' forms, which lead to the package screen. */
export const INTRO_DRAFT_KEY = `${DRAFT_PREFIX}intro`;

/** Call it when an order is paid, so that nothing typed for it fills the next form. */
export function dropPurchaseDrafts() {
  dropPurchaseDraft();
  sessionStore.remove(INTRO_DRAFT_KEY);
}

const isLasting = (key: string) => /^(tracking.+|customerId|platformUser|url_home|appVer)$/.test(key);

function clearSessionStore(keep: (key: string) => boolean) {
  for (const key of sessionStore.keys()) if (!isLasting(key) && !keep(key)) sessionStore.remove(key);
}

/** Call it when a token is missing or refused. Drafts stay: the customer expects to carry on once signed in again. */
export const clearSession = () => clearSessionStore((key) => key.startsWith(DRAFT_PREFIX));

/**
 * Call it when the customer leaves for the app's home. Carts stay, and so do open orders, which may have been paid, and
 * requests that had no answer.
 */
export function clearVisit() {
  clearSessionStore((key) => TOKEN_KEYS.includes(key));
  for (const key of localStore.keys())
    if (!/^(item_cart_|open_orders_|key$)/.test(key) && !key.startsWith(UNANSWERED_PREFIX))
      localStore.remove(key);
  localStore.set('merchantId', '');
}
