// The simulation meets these races only by chance. They are true races on PostgreSQL, where CI runs them too.
import { expect, test } from 'vitest';
import { useApi } from './harness';
import { place, standalone, stateOf } from './orders';

const api = useApi();

test('of two customers who pay for one phone at once, one gets the account and the other’s money is held', async () => {
  for (let round = 0; round < 8; round++) {
    const customers = [await api.signIn(), await api.signIn()];
    const ids = await Promise.all(customers.map((it) => place(it, standalone(customers[0].phone))));
    await Promise.all(ids.map((id) => api.pay(id)));
    const states = await Promise.all(customers.map((it, index) => stateOf(it, ids[index])));
    expect(states.sort()).toEqual(['PAID', 'REVIEW']);
  }
});
