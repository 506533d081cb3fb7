import { type, type Infer } from 'superstruct';
import { Address } from '../contract/address';
import { flag, maybe, text } from '../contract/fields';
import { draftSlot } from '../session/drafts';

/** Whom a VAT invoice is made out to. */
export const Invoice = type({ name: text, address: Address, email: maybe(text) });
export type Invoice = Infer<typeof Invoice>;

/**
 * An invoice that was confirmed on another area's form. The next standalone purchase takes it over, once. One that
 * is `forCompany` was not confirmed: its name is to be tried as a company's.
 */
export const invoiceHandover = draftSlot('invoice_handover', type({ ...Invoice.schema, forCompany: flag }));
