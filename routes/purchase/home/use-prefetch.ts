import { useLayoutEffect } from 'react';
import { savesData } from '../../../src/config/save-data';
import { TIMINGS } from '../../../src/config/timings';
import { listContracts, listPackages } from '../../../src/contract/purchase';
import { callAhead } from '../../../src/session/call';
import { sessionStatus } from '../../../src/session/store';
import { fetchView } from '../../../src/shell/chunks';

/**
 * Asks for the calls and code that 'Đăng ký ngay' needs. Where home is the first page, its
 * first script has asked, as routes.json tells it to, and nothing is sent twice.
 */
export function usePrefetch() {
  const isReady = sessionStatus.value === 'ready';
  useLayoutEffect(() => {
    if (!savesData()) setTimeout(fetchView, TIMINGS.prefetch, 'purchase', 'package');
  }, []);
  // A layout effect, so that it runs before a kept tap takes the first script's answers.
  useLayoutEffect(() => {
    if (!isReady || savesData()) return;
    void callAhead(listContracts, {});
    void callAhead(listPackages, {});
  }, [isReady]);
}
