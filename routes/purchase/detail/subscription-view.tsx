import { useState } from 'react';
import {
  Badge,
  Button,
  ButtonRow,
  Card,
  displayDate,
  ListButton,
  ListCard,
  Row,
  Rows,
  useAction,
} from 'telco-webview/kit';
import { TermsSheet } from '../../../src/checkout/terms-sheet';
import { settings } from '../../../src/config/settings';
import type { Subscription } from '../../../src/contract/purchase';
import { maskPhone } from '../../../src/format/mask-phone';
import { Frame } from '../frame';
import { openInstaller } from '../installer';
import { PayingElsewhere } from '../order/paying-elsewhere';
import { isV2 } from '../places';
import { AutoPayRow } from './auto-pay-row';
import { AwaitingActivation, WAITING } from './awaiting-activation';
import { changePassword, startChange } from './detail-actions';
import { ruleFor, type Change } from './status-rules';
import { SubscriptionChooser } from './subscription-chooser';

const TERMS = 'Điều khoản - Bảo hành';

interface Props extends Subscription {
  view: string;
  /** The code of an order that another device is paying. */
  elsewhere?: string;
  /** What is shown is out of date. */
  onChange: () => void;
  /** The customer has picked another of their subscriptions, by its contract. */
  onChoose: (objId: number) => void;
}

function Actions({ view, registerInfo, serviceInfo }: Props) {
  const { busy, run } = useAction({ retry: true });
  const [tapped, setTapped] = useState<Change>();
  const v2 = isV2(view);
  const { changes } = ruleFor(serviceInfo?.status);

  function start(change: Change) {
    setTapped(change);
    if (serviceInfo) run(() => startChange(change, serviceInfo, registerInfo?.email ?? ''));
  }
  // The last button is the main action.
  const buttons = changes.map((change, index) => (
    <Button
      kind={index === changes.length - 1 ? 'primary' : 'secondary'}
      busy={busy && tapped === change}
      onClick={() => start(change)}
    >
      {change === 'upgrade' ? 'Thay đổi gói' : v2 ? 'Gia hạn' : 'Gia hạn gói'}
    </Button>
  ));
  const install = !v2 && (
    <Button
      kind={changes.length ? 'secondary' : 'primary'}
      onClick={() => openInstaller(settings.links.installer)}
    >
      Sử dụng {settings.brand.product}
    </Button>
  );
  return (
    <ButtonRow>
      {install}
      {buttons}
    </ButtonRow>
  );
}

export function SubscriptionView(props: Props) {
  const { view, registerInfo, serviceInfo } = props;
  const [termsOpen, setTermsOpen] = useState(false);
  const { product } = settings.brand;
  const v2 = isV2(view);
  const rule = ruleFor(serviceInfo?.status);
  return (
    <Frame view={view} footer={(!v2 || rule.changes.length > 0) && <Actions {...props} />}>
      <PayingElsewhere code={props.elsewhere} />
      {serviceInfo?.status === WAITING && (
        <AwaitingActivation objId={serviceInfo.objectId} onChange={props.onChange} />
      )}
      <SubscriptionChooser {...props} masked={v2} />
      {registerInfo && (
        <Card title="Thông tin đăng ký">
          <Rows>
            <Row label="Số điện thoại">{v2 ? maskPhone(registerInfo.phone) : registerInfo.phone}</Row>
            <Row label="Email">{registerInfo.email}</Row>
          </Rows>
        </Card>
      )}
      {serviceInfo && (
        <Card title={v2 ? 'Thông tin gói dịch vụ' : 'Thông tin dịch vụ'}>
          <Rows>
            <Row label="Số hợp đồng">{serviceInfo.contractNo}</Row>
            <Row label="Trạng thái">
              {serviceInfo.statusLabel && <Badge tone={rule.tone}>{serviceInfo.statusLabel}</Badge>}
            </Row>
            <Row label="Gói dịch vụ đăng ký">{serviceInfo.packageName}</Row>
            <Row label="Gói cước đăng ký">
              {serviceInfo.packageMonth && `${serviceInfo.packageMonth} tháng`}
            </Row>
            {serviceInfo.expire && <Row label="Hết hạn">{displayDate(serviceInfo.expire)}</Row>}
          </Rows>
        </Card>
      )}
      <AutoPayRow autoPay={props.autoPay} onReturn={props.onChange} />
      <ListCard>
        {serviceInfo && rule.canChangePassword && (
          <ListButton
            title={v2 ? 'Đổi mật khẩu' : `Yêu cầu đổi mật khẩu ${product}`}
            onClick={() => void changePassword(serviceInfo.contractNo)}
          />
        )}
        {v2 && settings.links.installer && (
          <ListButton title={`Tải ${product}`} onClick={() => openInstaller(settings.links.installer)} />
        )}
        <ListButton title={TERMS} onClick={() => setTermsOpen(true)} />
      </ListCard>
      {termsOpen && <TermsSheet title={TERMS} onClose={() => setTermsOpen(false)} />}
    </Frame>
  );
}
