// The `data` of the two order calls. The server checks bodies with these; the pages take only their types.
import { boolean, enums, integer, nullable, string, type, type Infer } from 'superstruct';

/** An address level that does not exist, or a street that was typed into `vat_address_no`, has the id 0. */
export const VatInfo = type({
  vat_customer_name: string(),
  vat_location_id: integer(),
  vat_district_id: integer(),
  vat_ward_id: integer(),
  vat_street_id: integer(),
  vat_address_no: string(),
});
export type VatInfo = Infer<typeof VatInfo>;

const order = {
  registration_phone: string(),
  registration_mail: string(),
  vat_info: nullable(VatInfo),
  package: type({ subServiceId: integer(), prePaid: integer() }),
  new_payment: boolean(),
};

/** `create_sa_order`. */
export const StandaloneOrder = type(order);
export type StandaloneOrder = Infer<typeof StandaloneOrder>;

/** `create_order`. `order_type` is 1 for new, 2 for another package and 3 for the same package. */
export const ContractOrder = type({ ...order, objId: integer(), order_type: enums([1, 2, 3]) });
export type ContractOrder = Infer<typeof ContractOrder>;
