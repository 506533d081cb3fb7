import './summary-panel.css';
import { useLayoutEffect, useState } from 'react';
import { Button, useAction } from 'telco-webview/kit';
import { wait } from '../../../src/config/timings';
import { watchScreen } from '../../../src/lifecycle/current-screen';
import { sessionStatus } from '../../../src/session/store';
import { loadChunk } from '../../../src/shell/chunks';
import { pathTo } from '../places';
import type { Summary } from './summary';

const UNKNOWN: Summary = {
  lines: ['Gói dịch vụ', 'Chọn gói phù hợp', 'Xem giá ở bước tiếp theo'],
  tone: 'blue',
};

/** Lines of a no-break space give the panel its height, however the phone enlarges text. */
const WAITING: Summary = { lines: ['\u00a0', '\u00a0', '\u00a0'], tone: 'grey' };

export const importSummary = () => import('./summary');

export const loadManage = () => loadChunk('purchase-manage', () => import('../manage'));

/** Once the customer has moved on, the next screen has taken the answers, and they would be asked for again. */
const fetchSummary = (isCurrent = watchScreen()) =>
  // A tap that was waiting for sign-in is acted on first.
  wait(0)
    .then(() => (isCurrent() ? importSummary() : undefined))
    .then((module) => (isCurrent() ? module?.loadSummary() : undefined))
    .catch(() => undefined)
    .then((summary) => summary ?? UNKNOWN);

/** Undefined until it has arrived. Home works without it, so a fault is never shown. */
export function useSummary() {
  const [summary, setSummary] = useState<Summary>();
  const isReady = sessionStatus.value === 'ready';
  useLayoutEffect(() => {
    if (isReady) void fetchSummary().then(setSummary);
  }, [isReady]);
  return summary;
}

/** It has its height from the first paint on, so nothing moves when it is filled. */
export function SummaryPanel({ view, summary }: { view: string; summary?: Summary }) {
  const { busy, run } = useAction({ retry: true });
  const { lines, tone, due } = summary ?? WAITING;
  const renewal = due && (
    <Button
      busy={busy}
      onClick={() =>
        run(async (isCurrent) => {
          const { startChange } = await loadManage();
          if (isCurrent()) await startChange('renewal', due, due.email ?? '', pathTo(view));
        })
      }
    >
      Gia hạn
    </Button>
  );
  return (
    <div className={`summary tone-${tone}`}>
      <div key={tone}>
        {lines.map((line) => (
          <p>{line}</p>
        ))}
      </div>
      {renewal}
    </div>
  );
}
