// What a tap on Confirm must ask about a subscription, and about the phone of a new one.
import type { CurrentPackage, PastOrder } from '../contract/purchase';
import { readDate } from '../contract/rules/dates';
import { normalisePhone } from '../contract/rules/phone';
import type { Inspection, Question } from './state';
import { verdictOf } from './verdict';

const DAY = 86_400_000;

interface Facts {
  /** The subscription as the form showed it at the tap, and as it is now. */
  shown: CurrentPackage;
  present: CurrentPackage;
  /** The package that is being bought. */
  packageId: number;
  contractNo: string;
  /** The customer's history, and the codes of those orders that this device follows itself. */
  history: PastOrder[];
  followed: (string | undefined)[];
  /** By the server's clock. */
  now: number;
}

/** Undefined when the form no longer describes the subscription, so that its order would mean something else. */
export function inspectSubscription(facts: Facts): Inspection | undefined {
  const { shown, present, packageId, contractNo, history, followed, now } = facts;
  const { PhoneNumber: phone, PackageName: packageName, ToDate: expiry } = present;
  if (phone !== shown.PhoneNumber || present.SubServiceId !== shown.SubServiceId) return undefined;

  const questions: Question[] = [];
  let paidAt: string | undefined;
  for (const order of history) {
    if (normalisePhone(order.phone) !== normalisePhone(phone)) continue;
    const verdict = verdictOf(order.paymentStatus, order.state);
    const date = order.paidAt || order.dateTime;
    if (verdict === 'PROCESSING' && !followed.includes(order.orderCode))
      questions.push({ kind: 'paying-elsewhere', code: order.orderCode });
    else if ((verdict === 'PAID' || verdict === 'REVIEW') && now - (readDate(date) ?? 0) < DAY)
      paidAt ??= date;
  }
  // Time that was added since the form opened was paid for, even if the history does not show it yet.
  if (paidAt !== undefined || expiry !== shown.ToDate)
    questions.push({ kind: 'just-paid', phone, paidAt: paidAt ?? '', expiry });
  if (packageId !== present.SubServiceId)
    questions.push({ kind: 'lost-time', phone, contractNo, packageName, expiry });
  return { questions, basis: present.Revision || expiry };
}

/** Reads the answer of `check_phone_nb`. */
export function phoneCheckOutcome(status: number, msg: string): 'order' | 'terminated' | 'refused' {
  if (status >= 1 && status <= 3) return 'order';
  return msg.normalize().toLowerCase().includes('chấm dứt') ? 'terminated' : 'refused';
}
