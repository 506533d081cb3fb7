// The older module's calls. All but `list_contract`, `contractId` and `contractNo` are our own shapes.
import { string, type, type Infer } from 'superstruct';
import { defineCall } from './call';
import { list, maybe, numeric, numericId, text } from './fields';
import { PaymentPayload } from './payment';
import { ContractOrder } from './subscription-orders';

/** The one package that a contract can order here: its own, or else the default. */
export const Offer = type({
  subServiceId: numeric,
  packageName: text,
  plans: list(type({ prePaid: numeric, title: text, price: numeric })),
  /** The account that the order renews. Missing for a new purchase. */
  current: maybe(type({ phone: text, email: text, expire: text, revision: maybe(text) })),
});
export type Offer = Infer<typeof Offer>;

const ORDERS = '{shopping}/v1/web/order/events-order-{svc}';

/** The shop's product list, asked for the security service's code. */
export const listContracts = defineCall({
  purpose: 'choose a contract in the older module',
  path: '{shopping}/v1/web/product/get-all',
  caller: 'customer',
  variant: true,
  request: type({ provider_id: string() }),
  answer: type({ list_contract: list(type({ contractId: numeric, contractNo: text, address: text })) }),
});

export const getOffer = defineCall({
  purpose: 'see what a contract can order in the older module',
  path: ORDERS,
  event: 'get_offer',
  caller: 'customer',
  request: type({ contractId: numericId }),
  answer: Offer,
});

export const createOrder = defineCall({
  purpose: 'order in the older module',
  path: ORDERS,
  event: 'create',
  caller: 'customer',
  writes: true,
  request: ContractOrder,
  answer: PaymentPayload,
});
