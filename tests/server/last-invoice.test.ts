import { expect, test } from 'vitest';
import { sampleAddress } from '../../server/sandbox/samples/locations';
import { contextOf } from '../../server/platform/services';
import { useApi } from './harness';
import { firstContract, onContract, place, standalone } from './orders';

const api = useApi();
const COMPANY = {
  company: 'Công ty TNHH Mẫu',
  tax_code: '0100109106',
  address: 'Số 1 Đường Mẫu, Hà Nội',
  email: 'ketoan@example.com',
};

const checked = async (customer, ObjId) => (await customer.service('check_contract', { ObjId })).detail.data;

async function buyersOf({ customerId }) {
  const requests = api.db.selectFrom('outbox').select('body').where('type', '=', 'invoice.requested');
  const rows = await requests.where('customer_id', '=', customerId).orderBy('id').execute();
  return rows.map(({ body }) => JSON.parse(body).data.buyer);
}

test('a company’s invoice is offered again to whoever had it, until they renew without it', async () => {
  const [payer, holder] = [await api.signIn(), await api.signIn()];
  await api.pay(await place(payer, standalone(holder.phone, { company_invoice: COMPANY })));
  const contract = await firstContract(payer);
  await api.pay(await place(holder, onContract(contract, 3, holder.phone)));
  expect((await checked(payer, contract)).LastCompany).toEqual(COMPANY);
  expect((await checked(holder, contract)).LastCompany).toBeUndefined();
  await api.pay(await place(payer, onContract(contract, 3, holder.phone)));
  expect((await checked(payer, contract)).LastCompany).toBeUndefined();
});

test('a person’s invoice is shown before each renewal, and goes where the first one went', async () => {
  const me = await api.signIn();
  const ids = await sampleAddress(await contextOf(api.services), 'Số 5');
  const vat_info = {
    ...{ vat_customer_name: 'Khách Mẫu', vat_address_no: 'Số 5', vat_email: 'hoa-don@example.com' },
    ...{ vat_location_id: ids.province_id, vat_district_id: ids.district_id },
    ...{ vat_ward_id: ids.ward_id, vat_street_id: ids.street_id },
  };
  await api.pay(await place(me, standalone(me.phone, { vat_info })));
  const contract = await firstContract(me);
  const shown = { name: 'Khách Mẫu', address: ids.address, email: 'hoa-don@example.com' };
  for (let round = 0; round < 2; round++) {
    expect((await checked(me, contract)).Invoice).toEqual(shown);
    await api.pay(await place(me, onContract(contract, 3, me.phone)));
  }
  expect(await buyersOf(me)).toEqual(Array(3).fill({ ...shown, tax_code: '' }));
});

test('the invoice for a relative’s package goes to the contract’s e-mail, and the relative sees none', async () => {
  const [payer, holder] = [await api.signIn('contract'), await api.signIn()];
  const [{ ObjId, EmailRef }] = (await payer.service('get_list_contracts')).detail;
  await api.pay(await place(payer, onContract(ObjId, 1, holder.phone)));
  expect([(await checked(payer, ObjId)).Invoice, ...(await buyersOf(payer))]).toMatchObject(
    Array(2).fill({ email: EmailRef }),
  );
  expect((await checked(holder, ObjId)).Invoice).toBeUndefined();
});
