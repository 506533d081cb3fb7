// Whom an order's invoice is made out to: a company, a person, or the holder of its contract.
import { tidy } from '../../../src/contract/rules/words';
import type { StandaloneOrder } from '../../../src/contract/subscription-orders';
import type { Buyer } from '../../orders/invoices';
import { readCompanyInvoice, readEmail, readName } from '../../platform/http/customer-input';
import type { Call } from '../../platform/http/route';
import { addressLine } from '../../features/locations/address';
import type { ContractRow, Place } from '../../platform/database/schema/subscriptions';

/** A person's address is kept by its ids too, for the contract that a standalone purchase opens. */
export type Invoice = Buyer & Place;

export const NO_PLACE = { address_no: '', province_id: 0, district_id: 0, ward_id: 0, street_id: 0 };

export async function invoiceFor(
  { company_invoice, vat_info: vat }: StandaloneOrder,
  contract: ContractRow | undefined,
  call: Call,
): Promise<Invoice | undefined> {
  if (company_invoice) {
    const { company, ...rest } = readCompanyInvoice(company_invoice);
    return { ...NO_PLACE, ...rest, name: company };
  }
  if (contract) {
    const { fullname, address, address_no, province_id, district_id, ward_id, street_id } = contract;
    return province_id
      ? { name: fullname, address, address_no, province_id, district_id, ward_id, street_id }
      : undefined;
  }
  if (!vat) return undefined;
  const name = readName(vat.vat_customer_name);
  const ids = {
    province_id: vat.vat_location_id,
    district_id: vat.vat_district_id,
    ward_id: vat.vat_ward_id,
    street_id: vat.vat_street_id,
    address_no: tidy(vat.vat_address_no),
  };
  const email = readEmail(vat.vat_email ?? '') || undefined;
  return { ...ids, name, address: await addressLine(call, ids), email };
}
