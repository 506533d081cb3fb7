import { computed } from '@preact/signals';
import { emptyAddress, isComplete } from '../../../src/address/address';
import type { Invoice } from '../../../src/address/invoice';
import { problemWith } from '../../../src/fields/kind';
import { fullName } from '../../../src/fields/text-kinds';
import { draft, editDraft } from '../package/draft';

const blank: Invoice = { name: '', address: emptyAddress };

/** What the VAT form shows. It is kept in the purchase's draft, so it lives and ends with that. */
export const vatForm = computed(() => draft.value.vatForm ?? draft.value.invoice ?? blank);

/** There is something to cancel only once an invoice has been confirmed. */
export const hasInvoice = computed(() => draft.value.invoice !== undefined);

export const editVat = (changes: Partial<Invoice>) =>
  editDraft({ vatForm: { ...vatForm.value, ...changes } });

/** False when the form has errors. */
export function confirmVat(): boolean {
  const invoice = vatForm.value;
  const valid = !problemWith(fullName, invoice.name, true) && isComplete(invoice.address);
  if (valid)
    editDraft({
      invoice: { ...invoice, name: fullName.clean(invoice.name) },
      wantsVat: true,
      vatForm: undefined,
    });
  return valid;
}

export const cancelVat = () => editDraft({ wantsVat: false, vatForm: undefined });
