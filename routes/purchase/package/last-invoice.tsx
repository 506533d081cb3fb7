// What a form on a contract starts from: the contract's e-mail, and the invoice that this customer had last time.
import { Card, email, loadCustomer, Row, Rows } from 'telco-webview/kit';
import { apiOffers } from '../../../src/session/store';
import { draft, editDraft } from './draft';
import type { Sale } from './sale';

/** Fills the draft once, so that what the customer then clears or switches off stays so. */
export async function offerKnown(sale: Sale): Promise<Sale> {
  const { mode, contract, current } = sale;
  if (current?.LastCompany || current?.Invoice) await loadCustomer();
  const typed = draft.peek();
  if (typed.offered) return sale;
  const company = apiOffers('last_invoice') && !typed.company && current?.LastCompany;
  const address = mode === 'new' && !typed.email && contract?.EmailRef;
  if (company) editDraft({ offered: true, company, wantsVat: true });
  else if (address) editDraft({ offered: true, email: email.filter(address) });
  return sale;
}

/** The invoice that is issued unless the customer asks for a company's. */
export function StandingInvoice({ current }: Pick<Sale, 'current'>) {
  const invoice = current?.Invoice;
  return invoice && apiOffers('last_invoice') && !draft.value.wantsVat ? (
    <Card title="Hóa đơn VAT">
      <Rows>
        <Row label="Xuất cho">{invoice.name}</Row>
        <Row label="Địa chỉ">{invoice.address}</Row>
        {invoice.email && <Row label="Gửi đến">{invoice.email}</Row>}
      </Rows>
    </Card>
  ) : null;
}
