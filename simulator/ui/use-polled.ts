import { useEffect, useState } from 'react';
import { running } from '../state/launch';

const POLL_MS = 1_500;

/** What the server holds for the customer in the phone, kept fresh while it is shown. */
export function usePolled<Entry>(load: (customerId: string) => Promise<Entry[]>) {
  const customerId = running.value?.host.account.customer.customerId;
  const [entries, setEntries] = useState<Entry[]>([]);
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    let timer: number | undefined;
    let stopped = false;
    async function poll(id: string) {
      const latest = await load(id).catch(() => undefined);
      if (stopped) return;
      setFailed(!latest);
      if (latest) setEntries(latest);
      timer = window.setTimeout(() => void poll(id), POLL_MS);
    }
    if (customerId) void poll(customerId);
    return () => {
      stopped = true;
      clearTimeout(timer);
    };
  }, [customerId, load]);
  return { entries, failed };
}
