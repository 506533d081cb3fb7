import { formatDateTime } from '../../src/contract/rules/dates';
import { DAY } from '../../server/platform/clock';
import { loadFile } from './load-file';
import { standalone } from './orders';

export const inDays = (days) => formatDateTime(Date.now() + days * DAY);

let serial = 0;

/** Imports a voucher of 30.000đ for subscriptions, or whatever `more` makes of it. */
export async function addCode(api, more = {}) {
  const row = {
    code: `GOI${++serial}`,
    type: 'voucher',
    title: 'Giảm',
    amount: 30_000,
    applies_to: 'subscription',
    ...more,
  };
  await loadFile(api, 'promotions', `${Object.keys(row).join()}\n${Object.values(row).join()}`);
  return row.code;
}

/** The whole answer to a first purchase for the customer's own phone. */
export const order = (customer, more = {}) =>
  customer.service('create_sa_order', standalone(customer.phone, more));

export const TRIAL = { trial: true, package: { subServiceId: 3902, prePaid: 3 } };
