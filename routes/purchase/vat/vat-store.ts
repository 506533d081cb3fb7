import { computed } from '@preact/signals';
import { fullName, problemWith } from 'telco-webview/kit';
import { emptyAddress, fullAddress, isComplete } from '../../../src/address/address';
import type { Invoice } from '../../../src/address/invoice';
import type { CompanyInvoice } from '../../../src/contract/shop-orders';
import { draft, editDraft, offersCompany } from '../package/draft';

const blank: Invoice = { name: '', address: emptyAddress };

/** What the VAT form shows. It is kept in the purchase's draft, so it lives and ends with that. */
export const vatForm = computed(() => draft.value.vatForm ?? draft.value.invoice ?? blank);

export const companyForm = computed(
  () =>
    draft.value.companyForm ??
    draft.value.company ?? { company: '', tax_code: '', address: '', email: draft.value.email },
);

export const isForCompany = computed(
  () => offersCompany() && (draft.value.forCompany ?? draft.value.company !== undefined),
);

/** There is something to cancel only once an invoice has been confirmed. */
export const hasInvoice = computed(() => (draft.value.invoice ?? draft.value.company) !== undefined);

export const editVat = (changes: Partial<Invoice>) =>
  editDraft({ vatForm: { ...vatForm.value, ...changes } });

export const editCompany = (changes: Partial<CompanyInvoice>) =>
  editDraft({ companyForm: { ...companyForm.value, ...changes } });

/** What was typed for a person fills what the company's form lacks. The person's form keeps it too. */
export function switchToCompany() {
  const { company, address } = companyForm.value;
  const person = vatForm.value;
  editCompany({ company: company || person.name, address: address || fullAddress(person.address) });
  editDraft({ forCompany: true });
}

const NOTHING_TYPED = { vatForm: undefined, companyForm: undefined, forCompany: undefined };

/** False when the form has errors. */
export function confirmVat(): boolean {
  const invoice = vatForm.value;
  if (problemWith(fullName, invoice.name, true) || !isComplete(invoice.address)) return false;
  editDraft({
    ...NOTHING_TYPED,
    invoice: { ...invoice, name: fullName.clean(invoice.name) },
    company: undefined,
    wantsVat: true,
  });
  return true;
}

export const confirmCompany = (company: CompanyInvoice) =>
  editDraft({ ...NOTHING_TYPED, company, wantsVat: true });

/** Drops the edit alone: the invoice stays as it was confirmed, and on or off as it was. */
export const cancelVat = () => editDraft(NOTHING_TYPED);
