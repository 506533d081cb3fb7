// The operator's systems make every call of their API once.
import { randomUUID } from 'node:crypto';
import { addKey } from '../../../server/operator/keys';

export async function operatorCalls(ask, db) {
  const Authorization = `Bearer ${await addKey(db, randomUUID())}`;
  return async (name, data) =>
    (await ask(`operator.${name}`, data, { Authorization, 'Idempotency-Key': randomUUID() })).detail;
}

export async function operatorJourney(call, { id, number }) {
  const [phone, new_phone] = ['0915', '0916'].map((start) => start + String(number).padStart(6, '0'));
  const [first, second] = ['A', 'B'].map((letter) => ({
    ...{ contract_no: `${letter}${id}`, customer_id: `K${id}` },
    ...{ fullname: 'Khách Mẫu', phone, address: 'Số 1 Phố Mẫu' },
  }));
  await call('putContract', first);
  await call('addSubscription', { ...first, package_id: 3903, months: 3, expires_at: '2099-01-01' });
  await call('putContracts', { contracts: [{ ...first, status: 'suspended' }, second] });
  const asked = { phone, reason: 'Mẫu' };
  await call('moveSubscription', { ...asked, contract_no: second.contract_no });
  await call('extendSubscription', { ...asked, days: 1 });
  await call('changeEmail', { ...asked, email: 'a@example.com' });
  for (const name of ['get', 'suspend', 'resume']) await call(`${name}Subscription`, asked);
  await call('setAutoPay', { phone, on: true });
  await call('changeLogin', { ...asked, new_phone });
  await call('terminateSubscription', { ...asked, phone: new_phone });
  for (const name of ['export', 'erase']) await call(`${name}Customer`, { customer_id: first.customer_id });
  // The console erases this one.
  await call('putContract', { ...first, contract_no: `E${id}`, customer_id: `E${id}` });
}
