// Whom an order's invoice is made out to: a company, a person, or the holder of its contract.
import { tidy } from '../../../src/contract/rules/words';
import type { StandaloneOrder } from '../../../src/contract/subscription-orders';
import { readCompanyInvoice, readEmail, readName } from '../../platform/http/customer-input';
import type { Call } from '../../platform/http/route';
import { addressLine } from '../../features/locations/address';
import type { ContractRow, OrderInvoice, OrderRow } from './tables';

export const NO_PLACE = { address_no: '', province_id: 0, district_id: 0, ward_id: 0, street_id: 0 };

export async function invoiceFor(
  { company_invoice, vat_info: vat }: StandaloneOrder,
  contract: ContractRow | undefined,
  call: Call,
): Promise<OrderInvoice | undefined> {
  if (company_invoice) {
    const { company, ...rest } = readCompanyInvoice(company_invoice);
    return { ...NO_PLACE, ...rest, fullname: company };
  }
  if (contract) {
    const { fullname, address, address_no, province_id, district_id, ward_id, street_id } = contract;
    return province_id
      ? { fullname, address, address_no, province_id, district_id, ward_id, street_id }
      : undefined;
  }
  if (!vat) return undefined;
  const fullname = readName(vat.vat_customer_name);
  const ids = {
    province_id: vat.vat_location_id,
    district_id: vat.vat_district_id,
    ward_id: vat.vat_ward_id,
    street_id: vat.vat_street_id,
    address_no: tidy(vat.vat_address_no),
  };
  const email = readEmail(vat.vat_email ?? '') || undefined;
  return { ...ids, fullname, address: await addressLine(call, ids), email };
}

export const invoiceOf = ({ invoice }: Pick<OrderRow, 'invoice'>) =>
  invoice ? (JSON.parse(invoice) as OrderInvoice) : undefined;
