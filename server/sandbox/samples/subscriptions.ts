import { DEFAULT_PACKAGE } from '../../../src/contract/purchase';
import { ORDER_TYPE } from '../../../src/contract/subscription-orders';
import { DAY } from '../../platform/clock';
import { randomCode } from '../../platform/codes';
import type { Customer } from '../../platform/database/tables';
import type { StoredState } from '../../orders/order-rules';
import { movePayment, openPayment } from '../../orders/payments';
import type { Context } from '../../platform/services';
import { sampleAddress } from './locations';
import { PERSONAS, type SampleContract } from './personas';
import { PAYMENT_KIND } from '../../sellers/subscription/place-order';
import { subjectOf } from '../../sellers/subscription/subscriptions';

const USUAL = { package_id: DEFAULT_PACKAGE, months: 3 };

async function addContract(sample: SampleContract, place: number, customer: Customer, context: Context) {
  const { db, now } = context;
  const { id: customer_id, fullname, phone, email } = customer;
  const contract = await db
    .insertInto('contracts')
    .values({
      ...(await sampleAddress(context, `Số ${place}`)),
      number: `HD${phone.slice(-6)}${place}`,
      id_number: `00100${phone.slice(-6)}${place}`,
      status: sample.status ?? 'active',
      customer_id,
      fullname,
      phone,
      email,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  if (!sample.holds) return;
  const { daysLeft, packageId = USUAL.package_id } = sample.holds;
  await db
    .insertInto('subscriptions')
    .values({
      contract_id: contract.id,
      state: daysLeft === null ? 'waiting' : 'active',
      phone,
      email,
      package_id: packageId,
      months: USUAL.months,
      expires_at: daysLeft === null ? null : now + daysLeft * DAY,
    })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

async function addOrder(state: StoredState, { id: customer_id, phone, email }: Customer, context: Context) {
  const { db, now, settings } = context;
  const amount = 150_000;
  const request = { customer_id, kind: PAYMENT_KIND, subject: subjectOf(phone), amount, terms: now };
  const { id } = await movePayment(context, await openPayment(context, request), state);
  if (state === 'PAID' || state === 'REVIEW' || state === 'REFUNDED') {
    const verdict =
      state === 'PAID'
        ? ({ outcome: 'delivered', delivered_at: now } as const)
        : ({ outcome: 'review' } as const);
    await db
      .insertInto('receipts')
      .values({
        ...verdict,
        payment_id: id,
        transaction_id: `SANDBOX-${id}`,
        amount,
        state,
        received_at: now,
      })
      .execute();
  }
  await db
    .insertInto('subscription_orders')
    .values({
      ...USUAL,
      code: randomCode('DH'),
      payment_id: id,
      customer_id,
      order_type: ORDER_TYPE.new,
      phone,
      email,
      title: `${settings.brand.product} 5 thiết bị`,
    })
    .execute();
}

export async function addCustomerSamples(persona: string, customer: Customer, context: Context) {
  const { contracts = [], orders = [] } = PERSONAS[persona] ?? {};
  for (const [index, contract] of contracts.entries())
    await addContract(contract, index + 1, customer, context);
  for (const [index, state] of orders.entries()) {
    await addOrder(state, customer, { ...context, now: context.now - (orders.length - index) * 15 * DAY });
  }
}
