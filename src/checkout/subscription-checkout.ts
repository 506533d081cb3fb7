// For every area that sells the subscription, so that an unconfirmed payment in one holds the others.
import { type, type Infer } from 'superstruct';
import type { Envelope } from '../contract/envelope';
import { maybe, numeric, text } from '../contract/fields';
import { checkPhone, getHistory, ORDER_TYPE, OUT_OF_DATE, type CurrentPackage } from '../contract/purchase';
import { getOrderStatus, type ContractOrder, type StandaloneOrder } from '../contract/subscription-orders';
import { readDetail } from '../http/answer';
import { ApiFailure } from '../http/failure';
import { serverNow } from '../http/server-clock';
import type { Order } from '../payment/runner';
import { inspectSubscription, phoneCheckOutcome } from '../payment/subscription-rules';
import { call, callForEnvelope } from '../session/call';
import { dropPurchaseDrafts } from '../session/clear';
import { userPhone } from '../session/store';
import { tapPainted } from '../ui/paint-first';
import { createCheckout } from './checkout';

const Receipt = type({ price: numeric, phone: text, email: text, orderType: maybe(numeric) });
export type Receipt = Infer<typeof Receipt>;

/** What a paid order did to a subscription that was there before. Undefined for a new account. */
export const changeMade = (orderType: number | undefined) =>
  orderType === ORDER_TYPE.renewal ? 'gia hạn' : orderType === ORDER_TYPE.change ? 'thay đổi' : undefined;

export const checkout = createCheckout({
  scope: 'purchase',
  summary: Receipt,
  check: (id) => call(getOrderStatus, { order_id_payment: id }),
  // At once, so that a reload cannot bring the form back filled.
  onPaid: dropPurchaseDrafts,
});

/** `check_phone_nb` has said no. */
export class PhoneRefusal extends ApiFailure {
  constructor(
    answer: Envelope,
    readonly terminated: boolean,
  ) {
    super('refused', answer);
  }
}

interface Sale<Request> {
  request: Request;
  price: number;
  send: (request: Request, key: string) => Promise<unknown>;
  /** What is on screen is out of date. */
  onStale: () => void;
  /** A new account whose phone no call has passed yet. */
  mustCheckPhone?: boolean;
  /** For a renewal or a change: the subscription on screen, and how to read it again. */
  held?: { shown: CurrentPackage; contractNo: string; read: () => Promise<CurrentPackage | undefined> };
}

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

/** The order for a tap on Confirm. It acts on the subscription as it is then, not as the form first found it. */
export function subscriptionOrder<Request extends StandaloneOrder | ContractOrder>(sale: Sale<Request>) {
  const { request, price, held, mustCheckPhone, onStale } = sale;
  const { registration_phone: phone, registration_mail: email } = request;
  let revision = '';

  async function inspect(reopening: boolean) {
    await tapPainted();
    if (!held) {
      if (reopening || mustCheckPhone) await requireFreePhone(phone, mustCheckPhone);
      return { questions: [], basis: '' };
    }
    const [present, history] = await Promise.all([
      held.read(),
      call(getHistory, { sessionPhone: userPhone.value }),
    ]);
    const followed = checkout.state.peek().orders.map(({ code }) => code);
    const packageId = request.package.subServiceId;
    const found =
      present && inspectSubscription({ ...held, present, packageId, history, followed, now: serverNow() });
    if (!found) throw outOfDate();
    if (present.ToDate !== held.shown.ToDate) onStale();
    revision = present.Revision ?? '';
    return found;
  }
  const order: Order<Receipt> = {
    intent: request,
    summary: { price, phone, email, orderType: 'order_type' in request ? request.order_type : undefined },
    price,
    inspect,
    // With it the server refuses the order, should the subscription change before it arrives.
    place: (key) => sale.send(revision ? { ...request, revision } : request, key),
    onStalePrice: onStale,
  };
  return order;
}
