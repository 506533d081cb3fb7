import { useEffect, type ReactNode } from 'react';
import { useLoad } from '../shell/use-load';
import type { Checkout, Payments } from './checkout';
import type { Success } from './payment-sheets';

interface Props<Summary> {
  checkout: Checkout<Summary>;
  /** Draws the success, and calls `close` when the customer has seen it. */
  success: (paid: Success<Summary>, close: () => void, payments: Payments) => ReactNode;
  /** Runs after a customer who paid has been told that it came to nothing, or could not be checked. */
  onTrouble?: () => void;
}

/** Shows how a checkout's payment stands. Put it first in every screen of the area: it also resumes open orders. */
export function PaymentStatus<Summary>({ checkout, success, onTrouble }: Props<Summary>) {
  // An open order is looked up at once. If the payment's code fails to load, the customer must be told.
  useLoad(checkout.resume, '', { stay: true });
  // A second render runs effects before the paint, and starting a request would delay it, so this waits for a timer.
  useEffect(() => void setTimeout(checkout.prefetch), []);
  if (!checkout.started.value) return null;
  const { payments, runner } = checkout.started.value;
  return (
    <payments.PaymentSheets
      runner={runner}
      success={(paid, close) => success(paid, close, payments)}
      onTrouble={onTrouble}
    />
  );
}
