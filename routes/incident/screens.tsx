import './incident.css';
import { useEffect, useState } from 'react';
import { settings } from '../../src/config/settings';
import { TIMINGS, wait } from '../../src/config/timings';
import { operatorUrl } from '../../src/links/allowed';
import { takeLinkToken } from '../../src/shell/link-token';
import { Await } from '../../src/shell/await';
import { Screen } from '../../src/shell/screen';
import { useLoad } from '../../src/shell/use-load';
import { notify } from '../../src/ui/dialogs';
import { CHECK } from '../../src/ui/icon';
import { Notice } from '../../src/ui/notice';
import { DecisionForm } from './decision-form';
import { loadIncident, readLink, type DeadEnd } from './incident-calls';

const leave = () => location.replace(operatorUrl(settings.links.incidentExit));

function Ending({ ending }: { ending: 'recorded' | DeadEnd }) {
  useEffect(() => {
    if (ending === 'recorded')
      void wait(TIMINGS.notification).then((answer) => answer !== undefined && leave());
    if (ending === 'expired')
      void notify('Đường dẫn đã hết hạn hoặc đã được xác nhận!', 'Đóng').then(
        (answer) => answer !== undefined && leave(),
      );
  }, [ending]);
  if (ending === 'recorded')
    return <Notice title="Đã ghi nhận phản hồi của Quý khách" icon={CHECK} tone="green" />;
  if (ending === 'expired') return <Notice title="Đường dẫn không còn hiệu lực" tone="orange" />;
  return (
    <Notice title="Đường dẫn không hợp lệ" tone="orange">
      Đường dẫn này không gắn với sự cố nào. Vui lòng mở lại đường dẫn đầy đủ trong email.
    </Notice>
  );
}

function IncidentScreen() {
  const [link] = useState(() => readLink(takeLinkToken()));
  const loaded = useLoad(() => loadIncident(link), '', { quiet: true });
  const [ending, setEnding] = useState<'recorded' | DeadEnd>();
  const data = ending ?? loaded.data;
  return (
    <div className="incident">
      {link && typeof data === 'object' ? (
        <DecisionForm link={link} incident={data} onEnd={setEnding} />
      ) : (
        <Screen title="Thông báo" back={false}>
          <Await of={{ ...loaded, data }} skeleton={[13, 8]}>
            {(end) => typeof end === 'string' && <Ending ending={end} />}
          </Await>
        </Screen>
      )}
    </div>
  );
}

export const screens = { incident: IncidentScreen, confirm: IncidentScreen };
