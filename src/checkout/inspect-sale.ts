// Reads the subscription again at the tap on Confirm, since it may have changed after the form was opened.
import {
  checkPhone,
  getHistory,
  OUT_OF_DATE,
  type CurrentPackage,
  type PastOrder,
} from '../contract/purchase';
import { readDate } from '../contract/rules/dates';
import { normalisePhone } from '../contract/rules/phone';
import type { StandaloneOrder } from '../contract/subscription-orders';
import { readDetail } from '../http/answer';
import { ApiFailure } from '../http/failure';
import { serverNow } from '../http/server-clock';
import type { Inspection, Question } from '../payment/state';
import { verdictOf } from '../payment/verdict';
import { call, callForEnvelope } from '../session/call';
import { userPhone } from '../session/store';
import { tapPainted } from '../ui/paint-first';
import { PhoneRefusal, type Sale } from './sale';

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
  followed: string[];
  /** The time by the server's clock. */
  now: number;
}

/** Returns undefined when the form no longer describes the subscription, so that its order would mean something else. */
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
      questions.push({
        kind: 'paying-elsewhere',
        id: order.order_id_payment ?? '',
        code: order.orderCode,
        total: order.totalCost,
      });
    // A trial's order reads as paid, but it cost nothing, so it is no reason to ask.
    else if (
      !present.Trial &&
      (verdict === 'PAID' || verdict === 'REVIEW') &&
      now - (readDate(date) ?? 0) < DAY
    )
      paidAt ??= date;
  }
  // Time that was added since the form opened was paid for, even if the history does not show it yet.
  if (paidAt !== undefined || expiry !== shown.ToDate)
    questions.push({ kind: 'just-paid', phone, paidAt: paidAt ?? '', expiry });
  if (packageId !== present.SubServiceId && !present.Trial)
    questions.push({ kind: 'lost-time', phone, contractNo, packageName, expiry });
  return { questions, basis: present.Revision || expiry };
}

/** Reads the answer of `check_phone_nb`. */
export function phoneCheckOutcome(status: number, msg: string): 'order' | 'terminated' | 'refused' {
  if (status >= 1 && status <= 3) return 'order';
  return msg.normalize().toLowerCase().includes('chấm dứt') ? 'terminated' : 'refused';
}

async function requireFreePhone(phoneNb: string, mustCheck = false) {
  const answer = await callForEnvelope(checkPhone, { phoneNb });
  const outcome = phoneCheckOutcome(readDetail(checkPhone, answer).status, answer.msg);
  if (mustCheck && outcome !== 'order') throw new PhoneRefusal(answer, outcome === 'terminated');
  // The server does not see a reopened order again, so refuse it here as the server would refuse a new one.
  if (outcome === 'refused') throw new ApiFailure('refused', answer);
}

const outOfDate = () =>
  new ApiFailure('refused', {
    status: 0,
    msg: 'Gói dịch vụ trên hợp đồng vừa thay đổi. Quý khách vui lòng xem lại trước khi xác nhận.',
    detail: { reason: OUT_OF_DATE },
  });

/** `revision` is the subscription's, if the API gives one. */
export async function inspectSale<Request extends StandaloneOrder>(
  { request, held, mustCheckPhone, onStale }: Sale<Request>,
  reopening: boolean,
  followed: string[],
): Promise<Inspection & { revision?: string }> {
  await tapPainted();
  if (!held) {
    if (reopening || mustCheckPhone) await requireFreePhone(request.registration_phone, mustCheckPhone);
    return { questions: [], basis: '' };
  }
  const [present, history] = await Promise.all([
    held.read(),
    call(getHistory, { sessionPhone: userPhone.value }),
  ]);
  const packageId = request.package.subServiceId;
  const found =
    present && inspectSubscription({ ...held, present, packageId, history, followed, now: serverNow() });
  if (!found) throw outOfDate();
  if (present.ToDate !== held.shown.ToDate) onStale();
  return { ...found, revision: present.Revision };
}
