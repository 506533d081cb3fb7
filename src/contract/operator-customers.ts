// The operator's calls for a customer who asks for their data, or for its erasure.
import { defineCall } from './call';
import { OPERATOR_API } from './operator';
import { Done } from './staff';
import { CustomerData, Whose } from './staff-personal-data';

export const exportCustomer = defineCall({
  purpose: 'read all that is stored about a customer',
  path: `${OPERATOR_API}/customers/export`,
  caller: 'operator',
  request: Whose,
  answer: CustomerData,
});

export const eraseCustomer = defineCall({
  purpose: 'erase a customer, but for amounts and invoices',
  path: `${OPERATOR_API}/customers/erase`,
  caller: 'operator',
  writes: true,
  request: Whose,
  answer: Done,
});
