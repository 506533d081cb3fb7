import { signal } from '@preact/signals';
import type { Bill, PaymentEnding } from './payment';
import type { Task } from './tasks';

/** What the app shows over, or instead of, the web view. */
export type NativeScreen =
  | { kind: 'payment'; bill: Bill; finish: (ending: PaymentEnding) => Promise<void> }
  | { kind: 'task'; task: Task; finish: (accepted: boolean) => void }
  | { kind: 'screen'; title: string; detail: string }
  | { kind: 'closed'; to: 'home' | 'previous' | 'sign-in' };

export type Phone = ReturnType<typeof createPhone>;

export function createPhone(setVisible: (visible: boolean) => void) {
  const screen = signal<NativeScreen | undefined>(undefined);
  return {
    screen,
    notice: signal<{ text: string } | undefined>(undefined),
    loading: signal(false),
    underStatusBar: signal(false),
    open(next: NativeScreen) {
      const wasCovered = screen.value !== undefined;
      screen.value = next;
      if (!wasCovered) setVisible(false);
    },
    /** Returns to the web view. */
    close() {
      screen.value = undefined;
      setVisible(true);
    },
  };
}
