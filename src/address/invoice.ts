import { type, type Infer } from 'superstruct';
import { Address } from '../contract/address';
import { text } from '../contract/fields';
import { draftSlot } from '../session/drafts';

/** Whom a VAT invoice is made out to. */
export const Invoice = type({ name: text, address: Address });
export type Invoice = Infer<typeof Invoice>;

/** An invoice that was confirmed on another area's form. The next standalone purchase takes it over, once. */
export const invoiceHandover = draftSlot('invoice_handover', Invoice);
