// The form needs this call, and none of the list's other code.
import { call, userPhone } from 'telco-webview/kit';
import { getHistory } from '../../../src/contract/purchase';

export const fetchOrders = (paging = {}) => call(getHistory, { sessionPhone: userPhone.value, ...paging });
