import { getInfo } from '../contract/session';
import { readDetail } from '../http/answer';
import { postCall } from '../http/post';
import { sessionStore } from '../storage/stores';
import { authorised } from './authorised';
import { customer } from './store';

export async function loadCustomer() {
  const info = readDetail(getInfo, await authorised((headers) => postCall(getInfo, {}, headers)));
  customer.value = info;
  const stored = {
    customerId: info.customerId,
    customer_id: info.customerId,
    fullname: info.fullname,
    phone_nb: info.phone,
    address: info.address,
    is_account_test: info.is_account_test ? '1' : '0',
    version_app: info.appVersion,
    list_contract: JSON.stringify(info.listContract),
    email: info.email,
  };
  for (const [key, value] of Object.entries(stored)) sessionStore.set(key, value);
}
