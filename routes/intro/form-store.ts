import { useState } from 'react';
import { optional, string, type, type Infer } from 'superstruct';
import { email, fullName, pathOf, phone, text, withQuery } from 'telco-webview/kit';
import { emptyAddress } from '../../src/address/address';
import { invoiceHandover } from '../../src/address/invoice';
import { Address } from '../../src/contract/address';
import { dropPurchaseDraft, INTRO_DRAFT_KEY } from '../../src/session/clear';
import { navigateWithBack } from '../../src/shell/navigation';
import { readStored, writeStored } from '../../src/storage/json';
import { sessionStore } from '../../src/storage/stores';

/** `email` is the account's. The invoice has its own, which starts as that. */
const Form = type({
  phone: text,
  email: text,
  name: text,
  address: Address,
  invoiceEmail: optional(string()),
});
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

/**
 * Opens the real purchase with what was typed. An invoice goes along only where it has just been confirmed, or is to
 * become a company's, which only that module can ask the API about.
 */
export function startPurchase(form: Form, invoice?: 'person' | 'company') {
  dropPurchaseDraft();
  const invoiceEmail = email.clean(form.invoiceEmail ?? form.email);
  const forCompany = invoice === 'company';
  if (invoice)
    invoiceHandover.write({
      name: fullName.clean(form.name),
      address: form.address,
      email: invoiceEmail,
      forCompany,
    });
  else invoiceHandover.clear();
  const query = {
    phone: phone.clean(form.phone),
    email: email.clean(form.email) || (invoice ? invoiceEmail : ''),
  };
  const packageScreen = withQuery(pathOf('{buy}/package'), query);
  navigateWithBack(packageScreen);
  if (forCompany) navigateWithBack(withQuery(pathOf('{buy}/vat'), query), packageScreen);
}
