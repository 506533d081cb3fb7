import { Checkbox, ListButton, ListCard } from 'telco-webview/kit';
import { fullAddress } from '../../../src/address/address';
import { checkout } from '../../../src/checkout/subscription-checkout';
import { draft, editDraft, offersCompany } from './draft';
import type { Sale } from './sale';

interface Props {
  sale: Sale;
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
    ? {
        title: company.company,
        detail: [`Mã số thuế ${company.tax_code}`, company.email].filter(Boolean).join(' · '),
      }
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

export const InvoiceCard = ({ sale, onOpenVat }: Props) =>
  !sale.mode || offersCompany() ? (
    <ListCard>
      <VatChoice onContract={!!sale.mode} onOpenVat={onOpenVat} />
    </ListCard>
  ) : null;
