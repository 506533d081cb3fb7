import { useState } from 'react';
import { fullAddress } from '../../../src/address/address';
import { newExpiry } from '../../../src/checkout/remaining-time';
import { checkout } from '../../../src/checkout/subscription-checkout';
import { settings } from '../../../src/config/settings';
import type { Package } from '../../../src/contract/purchase';
import { formatMoney } from '../../../src/contract/rules/money';
import { SelectField } from '../../../src/fields/field';
import { Card, Row, Rows } from '../../../src/ui/card';
import { Checkbox, Choices } from '../../../src/ui/choices';
import { ListButton } from '../../../src/ui/list';
import { Sheet } from '../../../src/ui/sheet';
import { offersCompany } from '../vat/vat-store';
import { draft, editDraft } from './draft';
import type { Offer } from './offer';
import type { Sale } from './sale';

interface Props {
  sale: Pick<Sale, 'mode' | 'packages' | 'current'>;
  offer: Offer;
  onOpenVat: () => void;
}

/** On a contract the invoice is the contract's, unless the customer asks for a company's. */
function VatChoice({ onContract, onOpenVat }: Pick<Props, 'onOpenVat'> & { onContract: boolean }) {
  const { wantsVat, invoice, company } = draft.value;
  function open() {
    if (onContract) editDraft({ forCompany: true });
    onOpenVat();
  }
  const summary = company
    ? { title: company.company, detail: `Mã số thuế ${company.tax_code}` }
    : invoice && { title: invoice.name, detail: fullAddress(invoice.address) };
  // A tap can only switch VAT off. Confirming the form is what switches it on.
  return (
    <div>
      <Checkbox
        label={onContract ? 'Xuất hóa đơn cho công ty' : 'Xuất hóa đơn VAT'}
        checked={wantsVat}
        disabled={checkout.locked.value}
        onToggle={() => (wantsVat ? editDraft({ wantsVat: false }) : open())}
      />
      {wantsVat && summary && <ListButton {...summary} onClick={open} />}
    </div>
  );
}

export function ServiceCard({ sale, offer: { item, plan }, onOpenVat }: Props) {
  const [choosing, setChoosing] = useState(false);
  const locked = checkout.locked.value;
  const { current } = sale;
  const until =
    current &&
    newExpiry(plan.PrePaid, current.SubServiceId === item.SubServiceId ? current.ToDate : undefined);

  function choosePackage(packageId: number) {
    setChoosing(false);
    editDraft({ packageId });
  }
  const optionOf = ({ SubServiceId, SubServiceName, SalesPolicyServices }: Package) => {
    const from = `Từ ${formatMoney(Math.min(...SalesPolicyServices.map(({ PriceVAT }) => PriceVAT)))}`;
    return {
      id: SubServiceId,
      title: SubServiceName,
      detail: SubServiceId === current?.SubServiceId ? `Gói hiện tại · ${from}` : from,
    };
  };
  return (
    <Card title="Thông tin dịch vụ">
      <SelectField
        label="Gói dịch vụ"
        value={item.SubServiceName}
        placeholder="Chọn gói dịch vụ"
        disabled={locked || sale.mode === 'renewal'}
        onOpen={() => setChoosing(true)}
      />
      <Choices
        label="Gói cước"
        options={item.SalesPolicyServices.map((it) => ({
          id: it.PrePaid,
          title: it.Title || `${it.PrePaid} tháng`,
          aside: formatMoney(it.PriceVAT),
        }))}
        value={plan.PrePaid}
        disabled={locked}
        onChoose={(months) => editDraft({ months })}
      />
      {until && (
        <Rows>
          <Row label="Hạn mới">{until}</Row>
        </Rows>
      )}
      {(!sale.mode || offersCompany()) && <VatChoice onContract={!!sale.mode} onOpenVat={onOpenVat} />}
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
