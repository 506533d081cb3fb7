import { call, confirm, isFailure, navigate, userPhone, withQuery } from 'telco-webview/kit';
import { PhoneRefusal } from '../../../src/checkout/sale';
import { checkout, subscriptionOrder } from '../../../src/checkout/subscription-checkout';
import { isRecord } from '../../../src/contract/json';
import { OUT_OF_DATE, PHONE_IN_USE } from '../../../src/contract/purchase';
import { createContractOrder, createStandaloneOrder } from '../../../src/contract/subscription-orders';
import type { ApiFailure } from '../../../src/http/failure';
import { watchScreen } from '../../../src/lifecycle/current-screen';
import { usesNewPayment } from '../../../src/payment/payload';
import { showFailure } from '../../../src/shell/failures';
import { present } from '../../../src/ui/dialogs';
import { beginPurchase } from '../entry/purchase-context';
import { draft, editDraft, offersCompany } from '../package/draft';
import { loadCodes } from '../package/lazy-codes';
import type { Bill } from '../package/offer';
import { readPresent, type Sale } from '../package/sale';
import { pathTo } from '../places';
import { orderRequest } from './order-rules';
import { PhoneInUseSheet } from './phone-in-use-sheet';

/** These refusals are of the price or a code, so what the customer has typed and chosen stays. */
const OF_THE_OFFER: unknown[] = ['CODE_REFUSED', 'TOTAL_CHANGED', 'AMOUNT_OUT_OF_RANGE', 'TOO_MANY_GUESSES'];

async function offerNewRegistration(html: string | undefined) {
  if (!(await confirm({ html, ok: 'Đăng ký mới' }))) return;
  beginPurchase();
  navigate(withQuery(pathTo('package'), { phone: userPhone.value }), true);
}

async function onRefusal(error: ApiFailure, sale: Sale, phone: string, onStale: () => void) {
  const ofPhone = error instanceof PhoneRefusal;
  if (ofPhone && error.terminated) return offerNewRegistration(error.answer?.msg);
  const isCurrent = watchScreen();
  const detail = error.answer?.detail;
  const reason = isRecord(detail) ? detail.reason : undefined;
  if (reason === PHONE_IN_USE && !ofPhone) {
    const isOwn = phone === userPhone.value;
    const choice = await present<'manage' | 'retype'>((answer) => (
      <PhoneInUseSheet
        phone={phone}
        onClose={() => answer('retype')}
        onManage={isOwn ? () => answer('manage') : undefined}
      />
    ));
    if (choice === 'manage') return navigate(pathTo('info-detail'), true);
  } else await showFailure(error);
  if (!isCurrent()) return;
  if (ofPhone) return editDraft({ phone: '' });
  if (OF_THE_OFFER.includes(reason))
    await loadCodes().then(
      (codes) => codes?.checkAgain(),
      () => undefined,
    );
  else if (reason === 'TRIAL_REFUSED') editDraft({ months: undefined });
  else if (reason !== OUT_OF_DATE)
    editDraft({ packageId: undefined, months: undefined, ...(sale.current ? {} : { phone: '' }) });
  onStale();
}

/** The tap on Confirm, for a form without errors. `onStale` runs when what is on screen may be out of date. */
export function submit(sale: Sale, bill: Bill, onStale: () => void) {
  const { current, contractNo } = sale;
  const request = orderRequest(sale, draft.value, bill, {
    newPayment: usesNewPayment(),
    companyInvoice: offersCompany(),
  });
  const order = subscriptionOrder({
    request,
    price: bill.total,
    isFree: !bill.total && (!!bill.trialDays || bill.codes.length > 0),
    send: (data, key) =>
      'objId' in data ? call(createContractOrder, data, key) : call(createStandaloneOrder, data, key),
    onStale,
    mustCheckPhone: sale.mode === 'new' && !sale.checked,
    held: current && { shown: current, contractNo, read: () => readPresent(sale) },
  });
  function attempt() {
    checkout
      .pay(order)
      .catch((error: unknown) =>
        isFailure(error, 'refused')
          ? onRefusal(error, sale, request.registration_phone, onStale)
          : showFailure(error, { stay: true, retry: attempt }),
      );
  }
  attempt();
}
