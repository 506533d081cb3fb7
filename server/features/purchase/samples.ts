import { DEFAULT_PACKAGE, ORDER_TYPE } from '../../../src/contract/purchase';
import { DAY } from '../../clock';
import { randomCode } from '../../codes';
import type { Customer } from '../../database/tables';
import { openPayment, type Payment } from '../../payments/payments';
import type { Context } from '../../services';
import { sampleAddress } from '../locations/samples';
import { PERSONAS, type SampleContract } from './personas';
import { PAYMENT_KIND } from './place-order';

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

async function addOrder(
  status: Payment['status'],
  { id: customer_id, phone, email }: Customer,
  context: Context,
) {
  const { db, now, settings } = context;
  const { id } = await openPayment(context, { customer_id, kind: PAYMENT_KIND, amount: 150_000 });
  const settled_at = status === 'PENDING' ? null : now;
  await db.updateTable('payments').set({ status, settled_at }).where('id', '=', id).execute();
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
  for (const [index, status] of orders.entries()) {
    await addOrder(status, customer, { ...context, now: context.now - (orders.length - index) * 15 * DAY });
  }
}
