import { useRef, useState } from 'react';
import { watchScreen } from '../lifecycle/current-screen';
import { showFailure } from './failures';

/**
 * Runs what a button does, one run at a time. A failure gets its dialog and leaves the screen as it is; `retry`
 * adds 'Thử lại', for actions that are safe to repeat. Once the customer has left the screen a failure is not
 * shown, and the action's `isCurrent` tells it not to pull them back.
 */
export function useAction(options: { retry?: boolean; label?: string } = {}) {
  const [busy, setBusy] = useState(false);
  // State changes only at the next render, which a second tap can beat.
  const running = useRef(false);

  function run(action: (isCurrent: () => boolean) => Promise<unknown>) {
    if (running.current) return;
    const setRunning = (value: boolean) => setBusy((running.current = value));
    setRunning(true);
    const isCurrent = watchScreen();
    action(isCurrent).then(
      () => setRunning(false),
      (error: unknown) => {
        setRunning(false);
        if (!isCurrent()) return;
        void showFailure(error, {
          stay: true,
          label: options.label,
          retry: options.retry ? () => run(action) : undefined,
        });
      },
    );
  }
  return { busy, run };
}
