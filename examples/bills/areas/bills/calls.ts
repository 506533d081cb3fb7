import { string, type, type Infer } from 'superstruct';
import {
  defineCall,
  list,
  maybe,
  numeric,
  OrderStatus,
  PaymentPayload,
  requiredFlag,
  requiredText,
  text,
} from 'telco-webview/kit';

export const Bill = type({
  number: requiredText,
  title: requiredText,
  amount: numeric,
  dueAt: text,
  paid: requiredFlag,
});
export type Bill = Infer<typeof Bill>;

export const listBills = defineCall({
  purpose: "see a contract's bills",
  path: '/api/bills/list',
  caller: 'customer',
  request: type({ contractNo: maybe(string()) }),
  answer: type({ contractNo: text, bills: list(Bill) }),
});

export const orderBill = defineCall({
  purpose: 'begin to pay a bill',
  path: '/api/bills/order',
  caller: 'customer',
  writes: true,
  request: type({ billNumber: string() }),
  answer: PaymentPayload,
});

export const getStatus = defineCall({
  purpose: 'learn whether the money has arrived',
  path: '/api/bills/status',
  caller: 'customer',
  request: type({ orderId: string() }),
  answer: OrderStatus,
});
