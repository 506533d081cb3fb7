// What a form that sells the subscription hands to the checkout, and what it may get back.
import { type, type Infer } from 'superstruct';
import type { Envelope } from '../contract/envelope';
import { maybe, numeric, text } from '../contract/fields';
import type { CurrentPackage } from '../contract/purchase';
import { ApiFailure } from '../http/failure';

export interface Sale<Request> {
  request: Request;
  price: number;
  /** It is a trial, or codes have paid for all of it, so the host is not asked for a payment. */
  isFree?: boolean;
  send: (request: Request, key: string) => Promise<unknown>;
  /** Runs when what is on screen turns out to be out of date. */
  onStale: () => void;
  /** It is for a new account whose phone has not yet passed `check_phone_nb`. */
  mustCheckPhone?: boolean;
  /** For a renewal or a change: the subscription on screen, and how to read it again. */
  held?: { shown: CurrentPackage; contractNo: string; read: () => Promise<CurrentPackage | undefined> };
}

export const SaleSummary = type({ price: numeric, phone: text, email: text, orderType: maybe(numeric) });
export type SaleSummary = Infer<typeof SaleSummary>;

/** `check_phone_nb` has refused the phone. */
export class PhoneRefusal extends ApiFailure {
  constructor(
    answer: Envelope,
    readonly terminated: boolean,
  ) {
    super('refused', answer);
  }
}
