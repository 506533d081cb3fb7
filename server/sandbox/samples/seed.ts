import { findCustomer } from '../../platform/auth/customers';
import { lock } from '../../platform/database/dialect';
import { readFact, writeFact } from '../../platform/database/facts';
import type { Customer } from '../../platform/database/tables';
import { inTransaction, type Context } from '../../platform/services';
import { samplesOf } from './by-feature';

const DIGITS = ['Không', 'Một', 'Hai', 'Ba', 'Bốn', 'Năm', 'Sáu', 'Bảy', 'Tám', 'Chín'];
const COUNT = 'sandbox customers';

const inSamplesTransaction = <Result>(outside: Context, work: (context: Context) => Promise<Result>) =>
  inTransaction(outside, async (context) => {
    await lock(context.db, 'samples');
    return work(context);
  });

/** Remembered for each feature, so that one added later still fills an older sandbox. */
async function once({ db }: Context, name: string, work: () => Promise<void>) {
  if (await readFact(db, `sandbox samples ${name}`)) return;
  await work();
  await writeFact(db, `sandbox samples ${name}`, 'added');
}

export const addSharedSamples = (outside: Context) =>
  inSamplesTransaction(outside, async (context) => {
    for (const [name, { shared }] of samplesOf(context)) {
      if (shared) await once(context, name, () => shared(context));
    }
  });

async function addCustomer({ db, now }: Context): Promise<Customer> {
  const number = Number((await readFact(db, COUNT)) ?? 0) + 1;
  await writeFact(db, COUNT, String(number));
  const serial = String(number).padStart(6, '0');
  const customer: Customer = {
    id: `KH${serial}`,
    phone: `0900${serial}`,
    fullname: `Khách Mẫu ${Array.from(String(number), (digit) => DIGITS[Number(digit)]).join(' ')}`,
    email: `khach${number}@example.com`,
    address: 'Số 1, Đường Mẫu Một, Thành phố Hà Nội',
    is_test: 1,
  };
  await db
    .insertInto('customers')
    .values({ ...customer, created_at: now })
    .execute();
  return customer;
}

/** A persona's customer is made when first asked for, so its dates are counted from then. */
export const sampleCustomer = (outside: Context, persona: string, fresh: boolean) =>
  inSamplesTransaction(outside, async (context) => {
    const fact = `sandbox persona ${persona}`;
    const id = fresh ? undefined : await readFact(context.db, fact);
    const customer = (id && (await findCustomer(context.db, id))) || (await addCustomer(context));
    if (!fresh) await writeFact(context.db, fact, customer.id);
    for (const [name, { customer: addOwn }] of samplesOf(context)) {
      if (!addOwn) continue;
      await once(context, `${name} ${customer.id}`, () => addOwn(persona, customer, context));
    }
    return customer;
  });
