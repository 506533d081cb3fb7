import { OUT_OF_DATE } from '../../../src/contract/purchase';
import {
  ORDER_TYPE,
  TRIAL_MONTHS,
  type ContractOrder,
  type StandaloneOrder,
} from '../../../src/contract/subscription-orders';
import * as calls from '../../../src/contract/subscription-orders';
import { insertRow } from '../../platform/database/prepared';
import { refusal } from '../../platform/http/answers';
import { readEmail, readPhone } from '../../platform/http/customer-input';
import { write, type WriteCall } from '../../platform/http/write';
import type { Store } from '../../platform/services';
import { deliver } from '../../orders/delivery';
import { requireShownTotal } from '../../orders/shown-total';
import { paymentPayload } from '../../orders/payload';
import { NO_EXTRAS, placeOrder } from '../../orders/orders';
import { takeCodes } from './codes';
import { notActivated, sellingContract } from './contracts';
import { contractInvoice, invoiceFor, lastInvoices, type Invoice } from './invoices';
import { isAsShown } from './lifecycle';
import { offerFor } from './packages';
import { requireFreePhone } from './phones';
import { autoPayOffer } from './standing';
import { addressesOf, partiesOf, subjectOf, type CurrentSubscription } from './subscriptions';
import { takeTrial, trialRefused } from './trials';
import type { ContractRow, SubscriptionOrderDetails } from '../../platform/database/schema/subscriptions';

const CHANGED = 'Gói dịch vụ trên hợp đồng đã thay đổi. Quý khách vui lòng mở lại trang và thử lại.';

type Offer = Awaited<ReturnType<typeof offerFor>>;
type Target = Pick<SubscriptionOrderDetails, 'contract_id' | 'order_type'> & { phone: string; email: string };
/** With the account that its phone has now, if any. */
type Account = Target & { current?: CurrentSubscription };

/** Places the order for a plan, whether its customer asked for it or auto-pay did. Hold that customer's lock. */
export async function placePlan(
  store: Store,
  {
    customer_id,
    phone,
    email,
    isAutomatic,
    ...account
  }: Target & { customer_id: string; isAutomatic?: true },
  { id: package_id, name, months, price, unit, title, vat_rate }: Offer,
  invoice: Invoice | undefined,
  extras = { ...NO_EXTRAS, holds: false },
) {
  const total = price - extras.discount;
  const details = { ...account, package_id, months };
  const sku = `${package_id}-${months}`;
  const order = await placeOrder(store, {
    ...{ customer_id, kind: 'subscription', subject: subjectOf(phone), phone, email },
    ...{ ...extras, title: name, total, method: total ? 'online' : 'free' },
    // A customer must never be handed the order that the operator is collecting: it would be paid twice.
    details: { ...details, isAutomatic },
    lines: [
      {
        sku,
        name,
        variant: months === TRIAL_MONTHS ? title : `${months} tháng`,
        price,
        quantity: 1,
        unit,
        vat_rate,
      },
    ],
    invoice: invoice && total ? JSON.stringify(invoice) : null,
  });
  if (order.isNew)
    await insertRow(store.db, 'subscription_order_details', { order_id: order.id, ...details });
  return { ...order, sku };
}

/** The package's free days, in place of the plan. */
async function asTrial(offer: Offer, target: Target, hasCodes: boolean, call: WriteCall): Promise<Offer> {
  if (target.order_type !== ORDER_TYPE.new) throw trialRefused('Chỉ tài khoản mới được dùng thử.');
  if (hasCodes) throw trialRefused('Dùng thử là miễn phí nên không dùng kèm mã được.');
  await takeTrial(call, offer.trial_days, target.phone);
  return { ...offer, months: TRIAL_MONTHS, price: 0, title: `Dùng thử ${offer.trial_days} ngày` };
}

/** Answers the host's payment payload. An order with nothing to pay is delivered at once, and its payload says 0. */
async function place(
  request: StandaloneOrder,
  { current, ...target }: Account,
  invoice: Invoice | undefined,
  call: WriteCall,
) {
  const codes = [request.promo_code, request.voucher_code, request.referral_code].flatMap(
    (code) => code?.trim() || [],
  );
  const plan = await offerFor(call.db, request.package, call.now);
  const offer = request.trial ? await asTrial(plan, target, codes.length > 0, call) : plan;
  const extras = await takeCodes(call, codes, subjectOf(target.phone), offer.price);
  requireShownTotal(offer.price - extras.discount, request.total);
  const order = await placePlan(call, { ...target, customer_id: call.customer.id }, offer, invoice, extras);
  if (order.method === 'free' && (await deliver(call, order)))
    throw refusal(CHANGED, { reason: OUT_OF_DATE });
  const goods = [{ title: `${offer.name} - ${offer.title}`, amount: offer.price, sku: order.sku }];
  return paymentPayload(order, goods, request.new_payment, call, autoPayOffer(call, target.phone, current));
}

async function newAccount(
  request: StandaloneOrder,
  contractId: number | null,
  call: WriteCall,
): Promise<Account> {
  const phone = readPhone(request.registration_phone);
  const email = readEmail(request.registration_mail);
  const current = await requireFreePhone(call, call.customer, phone, !request.trial);
  return { contract_id: contractId, order_type: ORDER_TYPE.new, phone, email, current };
}

/** The order's receipt, and any refund, go to its buyer: the account's address may be the other party's. */
async function buyersAddress(contract: ContractRow, current: CurrentSubscription, call: WriteCall) {
  const account = { ...current, contract_phone: contract.phone, contract_email: contract.email };
  const { holder, payer } = addressesOf(account, await partiesOf(call.db, current));
  return current.customer_id === call.customer.id ? payer : holder;
}

async function accountOn(
  contract: ContractRow,
  current: CurrentSubscription | undefined,
  request: ContractOrder,
  call: WriteCall,
): Promise<Account> {
  if (current?.state === 'waiting') throw notActivated(current);
  if (!isAsShown({ ...request, package_id: request.package.subServiceId }, current)) {
    throw refusal(CHANGED, { reason: OUT_OF_DATE });
  }
  if (!current) return newAccount(request, contract.id, call);
  if (readPhone(request.registration_phone) !== current.phone) {
    throw refusal('Số điện thoại không khớp với tài khoản đang dùng gói dịch vụ này.');
  }
  return {
    contract_id: contract.id,
    order_type: request.order_type,
    phone: current.phone,
    email: await buyersAddress(contract, current, call),
    current,
  };
}

export const createStandaloneOrder = write(calls.createStandaloneOrder, async (request, call) => {
  const target = await newAccount(request, null, call);
  return place(request, target, await invoiceFor(request, call), call);
});

export async function orderOnContract(request: ContractOrder, call: WriteCall) {
  const { contract, current } = await sellingContract(call, request.objId);
  const target = await accountOn(contract, current, request, call);
  const invoice =
    (await invoiceFor({ ...request, vat_info: null }, call)) ??
    (current
      ? (await lastInvoices(call, current, call.customer.id)).person
      : contractInvoice(contract, target));
  return place(request, target, invoice, call);
}

export const createContractOrder = write(calls.createContractOrder, orderOnContract);
