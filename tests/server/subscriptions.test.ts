import { describe, expect, test } from 'vitest';
import { useApi } from './harness';
import { firstContract, onContract, place, standalone } from './orders';

const api = useApi();

let phones = 0;
const newPhone = () => `09770000${String(++phones).padStart(2, '0')}`;

test('a customer with a relative’s subscription too can ask for each, and for nobody else’s', async () => {
  const [customer, other] = [await api.signIn('active'), await api.signIn('active')];
  const relative = newPhone();
  await api.pay(await place(customer, standalone(relative)));
  const { subscriptions, registerInfo } = (await customer.service('detail')).detail;
  expect([registerInfo.phone, subscriptions.map(({ phone }) => phone)]).toEqual([
    customer.phone,
    [customer.phone, relative],
  ]);
  const chosen = await customer.service('detail', { objId: subscriptions[1].objectId });
  expect(chosen.detail).toMatchObject({ registerInfo: { phone: relative }, subscriptions });
  expect((await customer.service('detail', { objId: await firstContract(other) })).status).toBe(0);
});

test('a contract names its package once it has one', async () => {
  const customer = await api.signIn('contract');
  const names = async () => (await customer.service('get_list_contracts')).detail.map((it) => it.PackageName);
  expect(await names()).toEqual([undefined]);
  await api.pay(await place(customer, onContract(await firstContract(customer), 1, customer.phone)));
  expect(await names()).toEqual(['Safe Go 5 thiết bị']);
});

describe('a company’s invoice', () => {
  const company_invoice = {
    company: 'A&B 3M',
    tax_code: '0100233488',
    address: 'Số 1, Đường Mẫu',
    email: 'kt@example.com',
  };

  async function buyerOf({ customerId }) {
    const events = api.db.selectFrom('outbox').select('body').where('type', '=', 'invoice.requested');
    return JSON.parse((await events.where('customer_id', '=', customerId).executeTakeFirstOrThrow()).body)
      .data.buyer;
  }

  test.each(['new', 'expiring'])(
    'for the customer %s is requested, and shown in history with the term',
    async (persona) => {
      const customer = await api.signIn(persona);
      const order =
        persona === 'new'
          ? standalone(customer.phone)
          : onContract(await firstContract(customer), 3, customer.phone);
      await api.pay(await place(customer, { ...order, company_invoice }));
      const { address, email } = company_invoice;
      expect(await buyerOf(customer)).toEqual({ name: 'A&B 3M', tax_code: '0100233488', address, email });
      const [latest] = (await customer.service('order_history')).detail;
      expect(latest).toMatchObject({
        months: 3,
        invoice: { name: 'A&B 3M', taxCode: '0100233488', address, email },
      });
      expect((await customer.service('get_list_contracts')).detail[0].FullName).not.toBe('A&B 3M');
    },
  );

  test.each([{ company: ' ' }, { tax_code: '123' }, { address: '' }, { email: 'kt@' }])(
    'with %j is refused',
    async (fault) => {
      const customer = await api.signIn();
      const order = standalone(customer.phone, { company_invoice: { ...company_invoice, ...fault } });
      expect((await customer.service('create_sa_order', order)).status).toBe(0);
    },
  );
});
