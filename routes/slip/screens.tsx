import './slip.css';
import { useLayoutEffect, useRef, useState } from 'react';
import { Button, Hotline, isFailure, Notice, notify, Screen, useLoad } from 'telco-webview/kit';
import { hasHost } from '../../src/bridge/transport';
import { settings } from '../../src/config/settings';
import { TIMINGS } from '../../src/config/timings';
import { getSlip, type Slip } from '../../src/contract/slip';
import { readDetail } from '../../src/http/answer';
import { ApiFailure, isNetworkFault } from '../../src/http/failure';
import { postCall } from '../../src/http/post';
import { isLinkRejected, takeLinkToken } from '../../src/shell/link-token';
import { CONNECTION_LOST } from '../../src/shell/failures';
import { Spinner } from '../../src/ui/button';
import { fitToPage } from './fit-to-page';
import { SlipSheet } from './slip-sheet';

const FAILED = `Đã xảy ra lỗi trong quá trình xử lý. Vui lòng kiểm tra lại đường dẫn hoặc liên hệ ${settings.brand.provider} để biết thêm chi tiết`;

/** An area's own CSS outlives its screen, and no class can limit these two rules. */
const PAPER = '@page{size:A5;margin:6mm}@media print{body{background:#fff}}';

async function loadSlip(token: string): Promise<Slip> {
  if (!token) throw new ApiFailure('refused');
  const slip = readDetail(getSlip, await postCall(getSlip, {}, { Authorization: `Bearer ${token}` }));
  // The warning must have its formatting by the time the page prints.
  if (slip.warning.includes('<')) await import('../../src/ui/sanitise').catch(() => undefined);
  return slip;
}

function SlipScreen() {
  const [token] = useState(takeLinkToken);
  const { data: slip, error, reload } = useLoad(() => loadSlip(token), '', { quiet: true });
  const sheet = useRef<HTMLElement>(null);

  function fit() {
    if (sheet.current) fitToPage(sheet.current);
  }
  function print() {
    fit();
    window.print();
  }
  useLayoutEffect(() => {
    if (error) void notify(isNetworkFault(error) ? CONNECTION_LOST : FAILED, 'Đóng');
    if (!slip) return;
    const timer = setTimeout(print, TIMINGS.print);
    // For printing from the browser's own menu.
    addEventListener('beforeprint', fit);
    return () => {
      clearTimeout(timer);
      removeEventListener('beforeprint', fit);
    };
  }, [slip, error]);

  const isDead = isFailure(error, 'refused') || isLinkRejected(error);
  const retry = !!error && !isDead && <Button onClick={reload}>Thử lại</Button>;
  return (
    <div className="slip-page">
      <style>{PAPER}</style>
      <Screen
        title="Phiếu giao hàng"
        back={hasHost() && 'webBack'}
        footer={slip ? <Button onClick={print}>In phiếu</Button> : retry}
      >
        {slip ? (
          <article ref={sheet} className="slip">
            <SlipSheet slip={slip} />
          </article>
        ) : isDead ? (
          <Notice title="Đường dẫn không còn hiệu lực" tone="orange">
            Đường dẫn không đúng, đã hết hạn hoặc đơn hàng đã bị hủy. Để nhận đường dẫn mới, xin liên hệ{' '}
            <Hotline />.
          </Notice>
        ) : error ? (
          <Notice title="Không mở được phiếu giao hàng" tone="orange">
            Cần hỗ trợ, xin liên hệ <Hotline />.
          </Notice>
        ) : (
          <div className="slip-waiting stack" role="status">
            <Spinner />
            <p>Đang tải phiếu giao hàng…</p>
          </div>
        )}
      </Screen>
    </div>
  );
}

export const screens = { slip: SlipScreen };
