import { OUT_OF_DATE } from '../../../src/contract/purchase';
import {
  ORDER_TYPE,
  type ContractOrder,
  type StandaloneOrder,
} from '../../../src/contract/subscription-orders';
import * as calls from '../../../src/contract/subscription-orders';
import { randomCode } from '../../platform/codes';
import { refusal } from '../../platform/http/answers';
import { readEmail, readPhone } from '../../platform/http/customer-input';
import type { Call } from '../../platform/http/route';
import { write, type WriteCall } from '../../platform/http/write';
import { paymentPayload } from '../../orders/payload';
import { openPayment } from '../../orders/payments';
import { notActivated, sellingContract } from './contracts';
import { invoiceFor } from './invoices';
import { isAsShown } from './lifecycle';
import { offerFor } from './packages';
import { requireFreePhone } from './phones';
import { subjectOf, subscriptionOn } from './subscriptions';
import type { ContractRow, OrderInvoice, OrderRow } from './tables';

export const PAYMENT_KIND = 'subscription';

const CHANGED = 'Gói dịch vụ trên hợp đồng đã thay đổi. Quý khách vui lòng mở lại trang và thử lại.';

type Target = Pick<OrderRow, 'contract_id' | 'order_type' | 'phone' | 'email'>;

async function place(
  request: StandaloneOrder,
  target: Target,
  invoice: OrderInvoice | undefined,
  call: WriteCall,
) {
  const customer_id = call.customer.id;
  const offer = await offerFor(call.db, request.package);
  const order = {
    ...target,
    customer_id,
    package_id: offer.id,
    title: offer.name,
    months: offer.months,
    invoice: invoice ? JSON.stringify(invoice) : null,
  };
  const payment = await openPayment(call, {
    customer_id,
    kind: PAYMENT_KIND,
    subject: subjectOf(target.phone),
    amount: offer.price,
    terms: order,
  });
  if (payment.isNew) {
    await call.db
      .insertInto('subscription_orders')
      .values({ ...order, code: randomCode('DH'), payment_id: payment.id })
      .execute();
  }
  const bill = {
    items: [
      { title: `${offer.name} - ${offer.title}`, amount: offer.price, sku: `${offer.id}-${offer.months}` },
    ],
    vat: invoice && { address: invoice.address, note: invoice.fullname },
  };
  return paymentPayload(payment, bill, request.new_payment, call);
}

async function newAccount(request: StandaloneOrder, contractId: number | null, call: Call): Promise<Target> {
  const phone = readPhone(request.registration_phone);
  const email = readEmail(request.registration_mail);
  await requireFreePhone(call, phone);
  return { contract_id: contractId, order_type: ORDER_TYPE.new, phone, email };
}

async function accountOn(contract: ContractRow, request: ContractOrder, call: Call): Promise<Target> {
  const current = await subscriptionOn(call.db, contract.id);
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
    email: current.email,
  };
}

export const createStandaloneOrder = write(calls.createStandaloneOrder, async (request, call) => {
  const target = await newAccount(request, null, call);
  return place(request, target, await invoiceFor(request, undefined, call), call);
});

export async function orderOnContract(request: ContractOrder, call: WriteCall) {
  const contract = await sellingContract(call, request.objId);
  return place(
    request,
    await accountOn(contract, request, call),
    await invoiceFor(request, contract, call),
    call,
  );
}

export const createContractOrder = write(calls.createContractOrder, orderOnContract);
