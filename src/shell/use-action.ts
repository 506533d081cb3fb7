import { useRef, useState } from 'react';
import { showFailure } from './failures';

/**
 * Runs what a button does, one run at a time. A failure gets its dialog and leaves the screen as it is; `retry`
 * adds 'Thử lại', for actions that are safe to repeat.
 */
export function useAction(options: { retry?: boolean; label?: string } = {}) {
  const [busy, setBusy] = useState(false);
  // State changes only at the next render, which a second tap can beat.
  const running = useRef(false);

  function run(action: () => Promise<unknown>) {
    if (running.current) return;
    const setRunning = (value: boolean) => setBusy((running.current = value));
    setRunning(true);
    action().then(
      () => setRunning(false),
      (error: unknown) => {
        setRunning(false);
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
