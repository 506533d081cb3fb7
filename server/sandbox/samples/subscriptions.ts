import { DEFAULT_PACKAGE } from '../../../src/contract/purchase';
import { ORDER_TYPE } from '../../../src/contract/subscription-orders';
import { DAY } from '../../platform/clock';
import type { Customer } from '../../platform/database/tables';
import type { StoredState } from '../../platform/database/schema/orders';
import { moveOrder, NO_EXTRAS, placeOrder } from '../../orders/orders';
import type { Context } from '../../platform/services';
import { sampleAddress } from './locations';
import { PERSONAS, type SampleContract } from './personas';
import { openSubscription } from '../../sellers/subscription/open';
import { subjectOf, subscriptionOf } from '../../sellers/subscription/subscriptions';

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
  if (await subscriptionOf(db, phone)) return;
  // It began a year ago, and has one period that is as long as the persona needs.
  const began = { ...context, now: daysLeft === null ? now : now - 365 * DAY };
  await openSubscription(
    began,
    { contract_id: contract.id, phone, email },
    {
      ...{ kind: 'imported', package_id: packageId, months: USUAL.months, forfeits: 0 },
      length_ms: daysLeft === null ? null : (365 + daysLeft) * DAY,
    },
    daysLeft === null ? 'waiting' : 'active',
  );
}

async function addOrder(state: StoredState, { id: customer_id, phone, email }: Customer, context: Context) {
  const { db, now, settings } = context;
  const amount = 150_000;
  const title = `${settings.brand.product} 5 thiết bị`;
  const line = { sku: `${USUAL.package_id}-${USUAL.months}`, name: title, variant: `${USUAL.months} tháng` };
  const order = await placeOrder(context, {
    ...{ ...NO_EXTRAS, customer_id, kind: 'subscription', subject: subjectOf(phone), phone, email, title },
    ...{
      total: amount,
      method: 'online',
      lines: [{ ...line, price: amount, quantity: 1, unit: 'Gói', vat_rate: '10%' }],
      details: {},
      holds: false,
    },
  });
  const { id } = await moveOrder(
    context,
    order,
    state,
    state === 'REVIEW' || state === 'REFUNDED' ? 'phone_in_use' : null,
  );
  if (state === 'PAID' || state === 'REVIEW' || state === 'REFUNDED') {
    const verdict =
      state === 'PAID'
        ? ({ outcome: 'delivered', delivered_at: now } as const)
        : ({ outcome: 'review' } as const);
    await db
      .insertInto('charges')
      .values({
        ...verdict,
        order_id: id,
        gateway: 'webhook',
        transaction_id: `SANDBOX-${id}`,
        amount,
        state,
        received_at: now,
      })
      .execute();
  }
  await db
    .insertInto('subscription_order_details')
    .values({ ...USUAL, order_id: id, order_type: ORDER_TYPE.new })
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
