import { useEffect, type ReactNode } from 'react';
import { Card, confirm, displayDateTime, Hotline, Notice } from 'telco-webview/kit';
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

const Reason = ({ note }: { note: string }) =>
  note ? (
    <Card title="Lý do từ chối">
      <p className="incident-description">{note}</p>
    </Card>
  ) : null;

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
      <Reason note={note} />
    </>
  );
}

/** Closing this dialog may leave the page, so it holds all that the page behind it says. */
function useClosingDialog(details?: ReactNode) {
  useEffect(() => {
    const message = (
      <div className="stack">
        <p>Đường dẫn đã hết hạn hoặc đã được xác nhận!</p>
        {details}
      </div>
    );
    void confirm({ message, ok: 'Đóng', cancel: false }).then((answer) => answer !== undefined && leave());
  }, []);
}

function Expired() {
  useClosingDialog();
  return <Notice title="Đường dẫn không còn hiệu lực" tone="orange" />;
}

function Decided({
  verdict: { state_code, note, decided_at },
  overruled,
}: Extract<Ending, { end: 'decided' }>) {
  const title = `Sự cố này đã ${state_code === AGREED ? 'được đồng ý' : 'bị từ chối'}`;
  const when = decided_at && ` lúc ${displayDateTime(decided_at)}`;
  const tooLate = overruled && ' Phản hồi của Quý khách đến sau nên không được ghi nhận.';
  useClosingDialog(
    <>
      <p>
        <strong>{title}</strong>
        {when}.{tooLate}
      </p>
      {note && <p className="incident-description">Lý do: {note}</p>}
    </>,
  );
  return (
    <>
      <Notice title={title} tone="orange">
        Quyết định này đã được ghi nhận{when}.{tooLate}
      </Notice>
      <Reason note={note} />
    </>
  );
}

export function EndingNotice({ ending }: { ending: Ending }) {
  if (ending.end === 'recorded') return <Recorded {...ending.verdict} />;
  if (ending.end === 'decided') return <Decided {...ending} />;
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
