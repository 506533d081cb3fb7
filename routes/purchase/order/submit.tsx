import { computed, signal } from '@preact/signals';
import { unknown } from 'superstruct';
import { isRecord } from '../../../src/contract/json';
import { checkPhone, PHONE_IN_USE } from '../../../src/contract/purchase';
import { createContractOrder, createStandaloneOrder } from '../../../src/contract/subscription-orders';
import { readDetail } from '../../../src/http/answer';
import { ApiFailure, isFailure } from '../../../src/http/failure';
import { usesNewPayment } from '../../../src/payment/host-payment';
import { checkout } from '../../../src/payment/subscription-checkout';
import { call, callForEnvelope } from '../../../src/session/call';
import { userPhone } from '../../../src/session/store';
import { watchScreen } from '../../../src/lifecycle/current-screen';
import { showFailure } from '../../../src/shell/failures';
import { navigate, withQuery } from '../../../src/shell/navigation';
import { tapPainted } from '../../../src/ui/paint-first';
import { confirm, present } from '../../../src/ui/dialogs';
import { beginPurchase } from '../entry/purchase-context';
import { draft, editDraft } from '../package/draft';
import type { Offer } from '../package/offer';
import type { Sale } from '../package/sale';
import { pathTo } from '../places';
import { firstStep, orderRequest, phoneCheckOutcome, type OrderRequest } from './order-rules';
import { PhoneInUseSheet, WarningSheet } from './result-sheets';

const preparing = signal(false);

/** From the tap on Confirm, through the warning and the payment, until there is nothing left to wait for. */
export const confirmLocked = computed(() => preparing.value || checkout.locked.value);

interface Submission {
  sale: Sale;
  offer: Offer;
  /** The form has errors to show. */
  onInvalid: () => void;
  /** The packages on screen may be out of date. */
  onStale: () => void;
}

async function phoneIsFree(phoneNb: string, isCurrent: () => boolean): Promise<boolean> {
  const answer = await callForEnvelope(checkPhone, { phoneNb });
  if (!isCurrent()) return false;
  const outcome = phoneCheckOutcome(readDetail(checkPhone, answer).status, answer.msg);
  if (outcome === 'refused') {
    await showFailure(new ApiFailure('refused', answer));
    editDraft({ phone: '' });
  } else if (outcome === 'terminated' && (await confirm({ html: answer.msg, ok: 'Đăng ký mới' }))) {
    beginPurchase();
    navigate(withQuery(pathTo('package'), { phone: userPhone.value }), true);
  }
  return outcome === 'order';
}

async function onRefusal(error: ApiFailure, { sale, onStale }: Submission, phone: string) {
  const detail = error.answer?.detail;
  if (isRecord(detail) && detail.reason === PHONE_IN_USE) {
    await present<unknown>((answer) => <PhoneInUseSheet phone={phone} onClose={() => answer(true)} />);
  } else await showFailure(error);
  editDraft({ packageId: undefined, months: undefined, ...(sale.current ? {} : { phone: '' }) });
  onStale();
}

/** Holds the lock while `work` runs. A fault gets a dialog whose retry runs `work` again, unless the customer has left. */
async function whileLocked(work: (isCurrent: () => boolean) => Promise<void>) {
  if (confirmLocked.value) return;
  preparing.value = true;
  const isCurrent = watchScreen();
  try {
    await work(isCurrent);
  } catch (error) {
    if (isCurrent()) void showFailure(error, { stay: true, retry: () => void whileLocked(work) });
  }
  preparing.value = false;
}

async function order(submission: Submission, data: OrderRequest) {
  const summary = {
    price: submission.offer.plan.PriceVAT,
    phone: data.registration_phone,
    email: data.registration_mail,
  };
  try {
    await checkout.pay({
      intent: data,
      summary,
      price: { shown: summary.price, onStale: submission.onStale },
      place: (key) =>
        'objId' in data ? call(createContractOrder, data, key) : call(createStandaloneOrder, data, key),
    });
  } catch (error) {
    if (!isFailure(error, 'refused')) throw error;
    await onRefusal(error, submission, summary.phone);
  }
}

/** The tap on Confirm. */
export function submit(submission: Submission): Promise<void> {
  const { sale, offer } = submission;
  const request = orderRequest(sale, draft.value, offer, usesNewPayment());
  let step = firstStep(sale, draft.value, offer.item.SubServiceId);
  return whileLocked(async (isCurrent) => {
    if (step === 'fix-form') return submission.onInvalid();
    await tapPainted();
    if (!isCurrent()) return;
    if (step === 'check-phone' && !(await phoneIsFree(request.registration_phone, isCurrent))) return;
    if (
      step === 'warn' &&
      !(await present<boolean>((answer) => <WarningSheet sale={sale} onAnswer={answer} />))
    )
      return;
    // A retry after a fault does not ask again what has been answered.
    step = 'order';
    await order(submission, request);
  });
}
