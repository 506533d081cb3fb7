import { useState } from 'react';
import { Card, Choices, formatMoney, Row, Rows, Sheet } from 'telco-webview/kit';
import { newExpiry } from '../../../src/checkout/remaining-time';
import { checkout } from '../../../src/checkout/subscription-checkout';
import { settings } from '../../../src/config/settings';
import type { Package } from '../../../src/contract/purchase';
import { SelectField } from '../../../src/fields/field';
import { editDraft } from './draft';
import type { Bill } from './offer';
import { PlanChoices } from './plan-choices';
import type { Sale } from './sale';

interface Props {
  sale: Pick<Sale, 'mode' | 'packages' | 'current'>;
  bill: Bill;
}

export function ServiceCard({ sale, bill }: Props) {
  const { item, plan } = bill;
  const [choosing, setChoosing] = useState(false);
  const locked = checkout.locked.value;
  const { current } = sale;
  const until =
    current &&
    newExpiry(
      plan.PrePaid,
      current.Trial || current.SubServiceId === item.SubServiceId ? current.ToDate : undefined,
    );

  function choosePackage(packageId: number) {
    setChoosing(false);
    editDraft({ packageId });
  }
  const optionOf = ({ SubServiceId, SubServiceName, SalesPolicyServices, TrialDays }: Package) => {
    const from = `Từ ${formatMoney(Math.min(...SalesPolicyServices.map(({ PriceVAT }) => PriceVAT)))}`;
    return {
      id: SubServiceId,
      title: SubServiceName,
      tag: TrialDays ? `Dùng thử ${TrialDays} ngày` : undefined,
      detail: SubServiceId === current?.SubServiceId ? `Gói hiện tại · ${from}` : from,
    };
  };
  return (
    <Card title="Thông tin dịch vụ">
      <SelectField
        label="Gói dịch vụ"
        hideLabel
        value={item.SubServiceName}
        placeholder="Chọn gói dịch vụ"
        disabled={locked || sale.mode === 'renewal'}
        onOpen={() => setChoosing(true)}
      />
      <PlanChoices bill={bill} disabled={locked} />
      {until && (
        <Rows>
          <Row label="Hạn mới">{until}</Row>
        </Rows>
      )}
      {choosing && (
        <Sheet title={settings.brand.product} onClose={() => setChoosing(false)}>
          <Choices
            label="Gói dịch vụ"
            options={sale.packages.map(optionOf)}
            value={item.SubServiceId}
            onChoose={choosePackage}
          />
        </Sheet>
      )}
    </Card>
  );
}
