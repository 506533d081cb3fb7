// A tap on Confirm acts on the subscription as it is then, not as the form first found it.
import { checkPhone, getHistory, OUT_OF_DATE } from '../contract/purchase';
import type { StandaloneOrder } from '../contract/subscription-orders';
import { readDetail } from '../http/answer';
import { ApiFailure } from '../http/failure';
import { serverNow } from '../http/server-clock';
import type { OpenOrder } from '../payment/open-order';
import type { Inspection } from '../payment/state';
import { inspectSubscription, phoneCheckOutcome } from '../payment/subscription-rules';
import { call, callForEnvelope } from '../session/call';
import { userPhone } from '../session/store';
import { tapPainted } from '../ui/paint-first';
import { PhoneRefusal, type Sale } from './sale';

async function requireFreePhone(phoneNb: string, mustCheck = false) {
  const answer = await callForEnvelope(checkPhone, { phoneNb });
  const outcome = phoneCheckOutcome(readDetail(checkPhone, answer).status, answer.msg);
  if (mustCheck && outcome !== 'order') throw new PhoneRefusal(answer, outcome === 'terminated');
  // An order that is reopened gets the answer that a new one would get.
  if (outcome === 'refused') throw new ApiFailure('refused', answer);
}

const outOfDate = () =>
  new ApiFailure('refused', {
    status: 0,
    msg: 'Gói dịch vụ trên hợp đồng vừa thay đổi. Quý khách vui lòng xem lại trước khi xác nhận.',
    detail: { reason: OUT_OF_DATE },
  });

/** `revision` is the subscription's, where the API gives one. */
export async function inspectSale<Request extends StandaloneOrder>(
  { request, held, mustCheckPhone, onStale }: Sale<Request>,
  reopening: boolean,
  remembered: OpenOrder[],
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
  const followed = remembered.map(({ code }) => code);
  const packageId = request.package.subServiceId;
  const found =
    present && inspectSubscription({ ...held, present, packageId, history, followed, now: serverNow() });
  if (!found) throw outOfDate();
  if (present.ToDate !== held.shown.ToDate) onStale();
  return { ...found, revision: present.Revision };
}
