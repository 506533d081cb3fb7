import * as calls from '../../src/contract/operator-customers';
import { change } from '../platform/http/read';
import { eraseCustomer } from '../staff/personal-data/erase';
import { exportCustomer } from '../staff/personal-data/export';
import { operate } from './operate';

export const customerHandlers = [
  change(calls.exportCustomer, ({ customer_id }, call) => exportCustomer(call, customer_id, call.account)),
  operate(calls.eraseCustomer, ({ customer_id }, call) =>
    eraseCustomer(call, customer_id, call.account).then(() => null),
  ),
];
