import { useLayoutEffect, useState } from 'react';
import { isFailure } from '../http/failure';
import { watchScreen } from '../lifecycle/current-screen';
import { sessionStatus } from '../session/store';
import { showFailure } from './failures';

export interface Loaded<T> {
  /** Undefined while loading and after a failure. */
  data?: T;
  error?: unknown;
  reload: () => void;
}

interface Options {
  /** A failure shows no dialog: the screen shows `error` in place. */
  quiet?: boolean;
  stay?: boolean;
  label?: string;
}

/** Loads when the component appears and whenever `key` changes. An answer that has been overtaken is dropped. */
export function useLoad<T>(
  load: () => Promise<T>,
  key: string | number = '',
  options: Options = {},
): Loaded<T> {
  const [round, setRound] = useState(0);
  const [result, setResult] = useState<{ of: string; data?: T; error?: unknown }>();
  const reload = () => setRound((count) => count + 1);
  const wanted = `${round}/${key}`;

  // A layout effect, so that the request does not wait for the skeleton to be painted.
  useLayoutEffect(() => {
    let current = true;
    const isCurrent = watchScreen();
    load().then(
      (data) => current && setResult({ of: wanted, data }),
      (error: unknown) => {
        if (!current) return;
        setResult({ of: wanted, error });
        if (!options.quiet && isCurrent()) void showFailure(error, { ...options, retry: reload });
      },
    );
    return () => {
      current = false;
    };
  }, [wanted]);

  // What failed for want of a session loads by itself once there is one again.
  const lacksSession = result?.of === wanted && isFailure(result.error, 'session', 'no-host');
  useLayoutEffect(() => {
    if (lacksSession) return sessionStatus.subscribe((status) => status === 'ready' && reload());
  }, [lacksSession]);

  return result?.of === wanted ? { data: result.data, error: result.error, reload } : { reload };
}
