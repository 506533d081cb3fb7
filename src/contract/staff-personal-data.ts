// The staff console's calls for a customer who asks for their data, or for its erasure.
import { array, record, string, type, unknown } from 'superstruct';
import { defineCall } from './call';
import { Done, STAFF_API, typed } from './staff';

export const Whose = type({ customer_id: typed });
export const CustomerData = type({
  customer_id: string(),
  exported_at: string(),
  data: record(string(), array(unknown())),
});

export const exportData = defineCall({
  purpose: 'read all that is stored about a customer',
  path: `${STAFF_API}/export-customer`,
  caller: 'admin',
  writes: true,
  request: Whose,
  answer: CustomerData,
});

export const eraseData = defineCall({
  purpose: 'erase a customer, but for amounts and invoices',
  path: `${STAFF_API}/erase-customer`,
  caller: 'admin',
  writes: true,
  request: Whose,
  answer: Done,
});
