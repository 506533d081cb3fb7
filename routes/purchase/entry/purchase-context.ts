import { signal } from '@preact/signals';
import type { Contract, CurrentPackage } from '../../../src/contract/purchase';
import { dropPurchaseDraft } from '../../../src/session/clear';

/** What one screen has learnt and passes to the next. A reload loses it, and the next screen asks again. */
interface PurchaseContext {
  contracts?: Contract[];
  contract?: Contract;
  /** The contract that `check_contract` has just passed, with its package if it has one. */
  checked?: { objId: number; contractNo: string; current?: CurrentPackage };
}

export const purchaseContext = signal<PurchaseContext>({});

/** The module's every way into the package screen begins here, so nothing of an earlier purchase is left. */
export function beginPurchase(context: PurchaseContext = {}) {
  dropPurchaseDraft();
  purchaseContext.value = context;
}
