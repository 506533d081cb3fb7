// What becomes of a shop order after it is confirmed.

export const FULFILMENT_STEPS = ['packed', 'shipped', 'delivered', 'returned', 'lost', 'cancelled'] as const;
export type FulfilmentStep = (typeof FULFILMENT_STEPS)[number];

export const STEP_LABELS: Record<FulfilmentStep, string> = {
  packed: 'Đã đóng gói',
  shipped: 'Đang giao hàng',
  delivered: 'Đã giao hàng',
  returned: 'Đã trả hàng',
  lost: 'Thất lạc',
  cancelled: 'Đã hủy',
};

/**
 * How far a shop order has come. An `untracked` one was confirmed before steps were recorded, so it may well have been
 * delivered though it has none.
 */
export type Stage = 'placed' | 'confirmed' | 'untracked' | FulfilmentStep;

export const stepOf = (stage: Stage | null | undefined) =>
  FULFILMENT_STEPS.find((step) => step === stage) ?? null;

const NEXT: Record<FulfilmentStep | 'confirmed', FulfilmentStep[]> = {
  confirmed: ['packed', 'cancelled'],
  packed: ['shipped', 'cancelled'],
  shipped: ['delivered', 'returned', 'lost'],
  delivered: ['returned'],
  returned: [],
  lost: [],
  cancelled: [],
};

/** `last` is null until the first step. TV codes and game credit make no journey: they can only be cancelled. */
export const stepsAfter = (last: FulfilmentStep | null, isParcel: boolean): FulfilmentStep[] =>
  NEXT[last ?? 'confirmed'].filter((step) => isParcel || step === 'cancelled');

/** Whether the step takes the order back. */
export const endsOrder = (step: FulfilmentStep) => NEXT[step].length === 0;
