import { Card, Choices } from 'telco-webview/kit';
import type { Subscription } from '../../../src/contract/purchase';
import { maskPhone } from '../../../src/format/mask-phone';

interface Props extends Subscription {
  masked: boolean;
  onChoose: (objId: number) => void;
}

/** Shows only for a customer with several subscriptions. One on a contract that has ended cannot be managed. */
export function SubscriptionChooser({ subscriptions = [], serviceInfo, masked, onChoose }: Props) {
  const options = subscriptions
    .filter(({ isValid }) => isValid)
    .map(({ objectId, phone, packageName, contractNo, statusLabel }) => ({
      id: objectId,
      title: masked ? maskPhone(phone) : phone,
      detail: `${packageName} · ${contractNo}`,
      note: statusLabel,
    }));
  return options.length > 1 ? (
    <Card title="Gói của Quý khách">
      <Choices
        label="Gói của Quý khách"
        options={options}
        value={serviceInfo?.objectId}
        onChoose={onChoose}
      />
    </Card>
  ) : null;
}
