import { signal } from '@preact/signals';
import { array, type, type Infer } from 'superstruct';
import {
  draftSlot,
  email as emailKind,
  flag,
  maybe,
  numeric,
  phone as phoneKind,
  text,
  userPhone,
  type ScreenProps,
} from 'telco-webview/kit';
import { fullAddress } from '../../../src/address/address';
import { Invoice, invoiceHandover } from '../../../src/address/invoice';
import { Company } from '../../../src/contract/purchase';
import { Code } from '../../../src/contract/code';
import { watchScreen } from '../../../src/lifecycle/current-screen';
import { PURCHASE_DRAFT } from '../../../src/session/clear';
import { apiOffers } from '../../../src/session/store';
import { phonesInUse } from '../entry/holdings';
import { changesSubscription } from './offer';
import { readTarget } from './sale';

const Draft = type({
  /** Which purchase this is the draft of. */
  target: text,
  phone: text,
  email: text,
  /** The customer's phones that have a package already, once that has been asked. */
  inUse: maybe(array(text)),
  packageId: maybe(numeric),
  /** It is `TRIAL_MONTHS` for a free trial. */
  months: maybe(numeric),
  codes: maybe(array(Code)),
  /** The code of the link that was opened, once it has been tried, and why it was refused. */
  linkedCode: maybe(text),
  codeNotice: maybe(text),
  /** The invoice as last confirmed. It stays when VAT is switched off, in case it is switched on again. */
  invoice: maybe(Invoice),
  /** A company's, which takes its place. */
  company: maybe(Company),
  wantsVat: flag,
  /** What stands on the VAT form. It counts for nothing until it is confirmed. */
  vatForm: maybe(Invoice),
  companyForm: maybe(Company),
  /** Which of the two is open, once the customer has chosen. */
  forCompany: maybe(flag),
  /** Whether the contract's e-mail or the last invoice has been filled in. */
  offered: maybe(flag),
});
export type Draft = Infer<typeof Draft>;

const slot = draftSlot(PURCHASE_DRAFT, Draft);

/** What the customer has typed and chosen. It outlives the trip to the VAT screen, and a reload. */
export const draft = signal<Draft>({ target: '', phone: '', email: '', wantsVat: false });

export const offersCompany = () => apiOffers('company_invoice');

export function editDraft(changes: Partial<Draft>) {
  draft.value = { ...draft.peek(), ...changes };
  slot.write(draft.peek());
}

/** Takes up the stored draft if it is of the purchase that this query describes, and starts a new one if not. */
export function openDraft(query: ScreenProps['query']) {
  const { mode, objId } = readTarget(query);
  const { phone = '', email = '' } = query;
  const target = JSON.stringify([mode, objId, phone, email]);
  const stored = slot.read();
  draft.value =
    stored?.target === target
      ? stored
      : {
          target,
          phone: phoneKind.filter(phone || userPhone.peek()),
          email: email.includes('@') ? emailKind.filter(email) : '',
          packageId: Number(query.SubServiceId) || undefined,
          wantsVat: false,
        };
  const invoice = mode ? undefined : invoiceHandover.read();
  invoiceHandover.clear();
  if (!invoice) return;
  if (!invoice.forCompany) return editDraft({ invoice, wantsVat: true });
  const companyForm = {
    company: invoice.name,
    tax_code: '',
    address: fullAddress(invoice.address),
    email: invoice.email ?? '',
  };
  editDraft({ vatForm: invoice, companyForm, forCompany: true });
}

/** Empties a prefilled phone that has a package already. It must end before a new draft is shown. */
export async function dropPhoneInUse(query: ScreenProps['query']) {
  const { target, inUse: known } = draft.peek();
  if (known || changesSubscription(readTarget(query).mode)) return;
  const isCurrent = watchScreen();
  const inUse = await phonesInUse();
  if (!isCurrent() || draft.peek().target !== target) return;
  editDraft(inUse.includes(phoneKind.clean(draft.peek().phone)) ? { inUse, phone: '' } : { inUse });
}
