import { signal } from '@preact/signals';
import type { Contract, CurrentPackage } from '../../../src/contract/purchase';
import { DRAFT_PREFIX } from '../../../src/session/clear';
import { sessionStore } from '../../../src/storage/stores';

/** What one screen has learnt and passes to the next. A reload loses it, and the next screen asks again. */
interface PurchaseContext {
  contracts?: Contract[];
  contract?: Contract;
  /** The contract that `check_contract` has just passed, with its package if it has one. */
  checked?: { objId: number; contractNo: string; current?: CurrentPackage };
}

export const purchaseContext = signal<PurchaseContext>({});

export const DRAFT_NAME = 'purchase';

/** Every way into the package screen begins here, so nothing of an earlier purchase is left. */
export function beginPurchase(context: PurchaseContext = {}) {
  sessionStore.remove(DRAFT_PREFIX + DRAFT_NAME);
  purchaseContext.value = context;
}
