// The older module's calls. All but `list_contract`, `contractId` and `contractNo` are our own shapes.
import { type, type Infer } from 'superstruct';
import { list, maybe, numeric, text } from './fields';
import type { Settings } from './settings';

/** Takes `{provider_id}`, and for the security service's code answers `ProductContracts`. */
export const productsPath = ({ api }: Settings) => `${api.shopping}/v1/web/product/get-all`;
/** Takes `get_offer {contractId}`, and `create` with the data of the purchase module's `create_order`. */
export const olderOrderPath = ({ api, names }: Settings) =>
  `${api.shopping}/v1/web/order/events-order-${names.svc}`;

export const ProductContracts = type({
  list_contract: list(type({ contractId: numeric, contractNo: text, address: text })),
});

/** The one package that a contract can order here: its own, or else the default. */
export const Offer = type({
  subServiceId: numeric,
  packageName: text,
  plans: list(type({ prePaid: numeric, title: text, price: numeric })),
  /** The account that the order renews. Missing for a new purchase. */
  current: maybe(type({ phone: text, email: text, expire: text })),
});
export type Offer = Infer<typeof Offer>;
