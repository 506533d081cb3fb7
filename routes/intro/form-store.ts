import { useState } from 'react';
import { type, type Infer } from 'superstruct';
import { emptyAddress } from '../../src/address/address';
import { invoiceHandover } from '../../src/address/invoice';
import { pathOf } from '../../src/config/settings';
import { Address } from '../../src/contract/address';
import { text } from '../../src/contract/fields';
import { email, phone } from '../../src/fields/contact-kinds';
import { fullName } from '../../src/fields/text-kinds';
import { dropPurchaseDraft, INTRO_DRAFT_KEY } from '../../src/session/clear';
import { navigateWithBack, withQuery } from '../../src/shell/navigation';
import { readStored, writeStored } from '../../src/storage/json';
import { sessionStore } from '../../src/storage/stores';

const Form = type({ phone: text, email: text, name: text, address: Address });
type Form = Infer<typeof Form>;

// Not a `draftSlot`: after a reload these pages have no session, so they could not prove to be its owner.
const stored = (): Form =>
  readStored(sessionStore, INTRO_DRAFT_KEY, Form) ?? {
    phone: '',
    email: '',
    name: '',
    address: emptyAddress,
  };

/** What has been typed on either page. It outlives a reload, and ends with a paid order or on going home. */
export function useForm() {
  const [form, setForm] = useState(stored);
  function edit(changes: Partial<Form>) {
    const next = { ...stored(), ...changes };
    writeStored(sessionStore, INTRO_DRAFT_KEY, next);
    setForm(next);
  }
  return [form, edit] as const;
}

/** Opens the real purchase with what was typed. The invoice goes along only where it has just been confirmed. */
export function startPurchase(form: Form, withInvoice: boolean) {
  dropPurchaseDraft();
  if (withInvoice) invoiceHandover.write({ name: fullName.clean(form.name), address: form.address });
  else invoiceHandover.clear();
  navigateWithBack(
    withQuery(pathOf('{buy}/package'), { phone: phone.clean(form.phone), email: email.clean(form.email) }),
  );
}
