import { useEffect } from 'react';
import { Callout, Hotline } from 'telco-webview/kit';
import { TIMINGS } from '../../../src/config/timings';
import { loadDetail } from './detail-actions';

export const WAITING = 1;

/** Asks again for as long as it is shown: often at first, since most accounts are ready within seconds. */
export function AwaitingActivation({ objId, onChange }: { objId?: number; onChange: () => void }) {
  useEffect(() => {
    let wanted = true;
    let timer = 0;
    function askAfter(waited: number) {
      const pause = waited < TIMINGS.pendingPolling ? TIMINGS.pendingRetry : TIMINGS.pendingWatch;
      timer = window.setTimeout(async () => {
        // A lost connection is no news, and the next try may get through.
        const stillWaits = await loadDetail(objId).then(
          (detail) => detail.kind === 'shown' && detail.serviceInfo?.status === WAITING,
          () => true,
        );
        if (wanted && stillWaits) askAfter(waited + pause);
        else if (wanted) onChange();
      }, pause);
    }
    askAfter(0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [objId]);
  return (
    <Callout tone="blue">
      <strong>Gói đang chờ kích hoạt.</strong> Quý khách không cần thanh toán lại, và trang này sẽ tự cập nhật
      khi xong. Nếu chờ quá lâu, xin liên hệ <Hotline />.
    </Callout>
  );
}
