import { useState } from 'react';
import {
  Button,
  ButtonRow,
  call,
  ListButton,
  ListCard,
  navigate,
  Screen,
  useAction,
  useLoad,
  type ScreenProps,
} from 'telco-webview/kit';
import { isOn, settings } from '../../../src/config/settings';
import { wait } from '../../../src/config/timings';
import { getStatus } from '../../../src/contract/service';
import { ServiceIntro } from '../../../src/ui/service-intro';
import { fetchView } from '../../../src/shell/chunks';
import { sessionSettled } from '../../../src/session/call';
import { sessionStore } from '../../../src/storage/stores';
import { register } from '../entry/register';
import { headerProps, inFlowOf, pathTo } from '../places';
import { OpenOrders } from './open-orders';
import type { StatusAction } from './status-actions';
import { loadManage, SummaryPanel, useSummary } from './summary-panel';
import { usePrefetch } from './use-prefetch';

async function loadStatus() {
  const status = await call(getStatus, { survey_id: settings.codes.survey });
  if (status.email) sessionStore.set('email', status.email);
  return status;
}

function StatusActions() {
  // Starting a request takes a slow phone tens of milliseconds, which neither the first paint nor a kept tap should wait for.
  const status = useLoad(
    () =>
      sessionSettled()
        .then(() => wait(0))
        .then(loadStatus),
    '',
    { stay: true },
  );
  const { busy, run } = useAction({ retry: true });
  const [tapped, setTapped] = useState<StatusAction>();

  const row = (action: StatusAction, title: string) => (
    <ListButton
      title={title}
      busy={busy && tapped === action}
      onClick={() => {
        setTapped(action);
        run(async (isCurrent) => {
          const [flags, { runStatusAction }] = await Promise.all([status.data ?? loadStatus(), loadManage()]);
          if (isCurrent()) await runStatusAction(action, flags);
        });
      }}
    />
  );
  return (
    <ListCard>
      {row('using', `Sử dụng ${settings.brand.product}`)}
      {isOn('feedback') && row('form', 'Đăng ký nhận tư vấn')}
      {isOn('feedback') && row('survey', 'Khảo sát trải nghiệm')}
    </ListCard>
  );
}

export function HomeScreen({ view }: ScreenProps) {
  const { busy, run } = useAction({ retry: true, label: 'Đóng' });
  usePrefetch();
  const summary = useSummary();

  function onRegister() {
    fetchView('purchase', 'package');
    run(() => register(view));
  }
  const footer = (
    <ButtonRow>
      <Button kind="secondary" onClick={() => navigate(pathTo(inFlowOf(view, 'info-detail')))}>
        Quản lý
      </Button>
      <Button kind={summary?.due ? 'secondary' : 'primary'} busy={busy} onClick={onRegister}>
        Đăng ký ngay
      </Button>
    </ButtonRow>
  );
  return (
    <Screen {...headerProps(view)} footer={footer}>
      <OpenOrders view={view} />
      <ServiceIntro>
        <SummaryPanel view={view} summary={summary} />
      </ServiceIntro>
      <StatusActions />
    </Screen>
  );
}
