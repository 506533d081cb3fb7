import { useEffect } from 'react';
import { Card, Hotline, Notice, notify } from 'telco-webview/kit';
import { settings } from '../../src/config/settings';
import { TIMINGS } from '../../src/config/timings';
import { AGREED, type Verdict } from '../../src/contract/incident';
import { pageAnswers } from '../../src/http/reachable';
import { operatorUrl } from '../../src/links/allowed';
import { CHECK } from '../../src/ui/icon';
import type { Ending } from './incident-calls';

/** Without an exit of the operator's, or on a dead connection, the page stays on its result. */
function leave() {
  const exit = settings.links.incidentExit;
  if (exit) void pageAnswers().then((answers) => answers && location.replace(operatorUrl(exit)));
}

function Recorded({ state_code, note }: Verdict) {
  useEffect(() => {
    const timer = setTimeout(leave, TIMINGS.incidentExit);
    return () => clearTimeout(timer);
  }, []);
  return (
    <>
      <Notice title="Đã ghi nhận phản hồi của Quý khách" icon={CHECK} tone="green">
        Quý khách đã <strong>{state_code === AGREED ? 'đồng ý với' : 'từ chối'}</strong> sự cố này.
      </Notice>
      {note && (
        <Card title="Lý do từ chối">
          <p className="incident-description">{note}</p>
        </Card>
      )}
    </>
  );
}

function Expired() {
  useEffect(() => {
    void notify('Đường dẫn đã hết hạn hoặc đã được xác nhận!', 'Đóng').then(
      (answer) => answer !== undefined && leave(),
    );
  }, []);
  return <Notice title="Đường dẫn không còn hiệu lực" tone="orange" />;
}

export function EndingNotice({ ending }: { ending: Ending }) {
  if (ending.end === 'recorded') return <Recorded {...ending.verdict} />;
  if (ending.end === 'expired') return <Expired />;
  return ending.end === 'unclear' ? (
    <Notice title="Sự cố này đã được phản hồi" tone="orange">
      Có thể đó chính là phản hồi mà Quý khách vừa gửi khi mất kết nối. Để chắc chắn, xin liên hệ <Hotline />.
    </Notice>
  ) : (
    <Notice title="Đường dẫn không hợp lệ" tone="orange">
      Đường dẫn này không gắn với sự cố nào. Vui lòng mở lại đường dẫn đầy đủ trong email.
    </Notice>
  );
}
