import * as calls from '../../../src/contract/staff-personal-data';
import { change } from '../../platform/http/read';
import { inTransaction } from '../../platform/services';
import { eraseCustomer } from './erase';
import { exportCustomer } from './export';

export const personalDataHandlers = [
  change(calls.exportData, ({ customer_id }, call) => exportCustomer(call, customer_id, call.staff.name)),
  change(calls.eraseData, ({ customer_id }, outside) =>
    inTransaction(outside, (call) => eraseCustomer(call, customer_id, call.staff.name).then(() => null)),
  ),
];
