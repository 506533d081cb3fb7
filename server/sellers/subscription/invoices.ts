// Whom an order's invoice is made out to: a company, a person, or the holder of its contract.
import type { CurrentPackage } from '../../../src/contract/purchase';
import { tidy } from '../../../src/contract/rules/words';
import type { StandaloneOrder } from '../../../src/contract/subscription-orders';
import { buyerOf, type Buyer } from '../../orders/invoices';
import { readCompanyInvoice, readEmail, readName } from '../../platform/http/customer-input';
import type { Call } from '../../platform/http/route';
import { addressLine } from '../../features/locations/address';
import type { ContractRow, Place } from '../../platform/database/schema/subscriptions';
import type { Store } from '../../platform/services';
import type { CurrentSubscription } from './subscriptions';

/** A person's address is kept by its ids too, for the contract that a standalone purchase opens. */
export type Invoice = Buyer & Place;

export const NO_PLACE = { address_no: '', province_id: 0, district_id: 0, ward_id: 0, street_id: 0 };

type Account = Pick<CurrentSubscription, 'phone' | 'email'>;

/** The invoice for somebody else's account goes to the contract's e-mail, since the account's may be that person's. */
export function contractInvoice(contract: ContractRow, account: Account): Invoice | undefined {
  const { fullname: name, address, address_no, province_id, district_id, ward_id, street_id } = contract;
  const email = (account.phone === contract.phone && account.email) || contract.email || account.email;
  return province_id
    ? { name, address, address_no, province_id, district_id, ward_id, street_id, email }
    : undefined;
}

/**
 * The invoices that a customer's next order for this account starts from. `company` is that of their last order, and
 * `person` is issued unless they ask for a company's. Another customer's orders and contract are never used.
 */
export async function lastInvoices({ db }: Store, account: CurrentSubscription, customerId: string) {
  const orders = await db
    .selectFrom('periods')
    .innerJoin('orders', 'orders.id', 'periods.order_id')
    .innerJoin('subscription_order_details as details', 'details.order_id', 'orders.id')
    .select(['invoice', 'details.contract_id'])
    .where('subscription_id', '=', account.id)
    .where('customer_id', '=', customerId)
    .orderBy('periods.id', 'desc')
    .execute();
  const invoices = orders.map((order) => buyerOf(order) as Invoice | undefined);
  // Only a standalone order has a form for a person's invoice.
  const typed = invoices.find((invoice, at) => invoice && !invoice.tax_code && !orders[at]?.contract_id);
  const contract = await db
    .selectFrom('contracts')
    .selectAll()
    .where((where) => where.and({ id: account.contract_id, customer_id: customerId }))
    .executeTakeFirst();
  const person = (contract && contractInvoice(contract, account)) ?? typed;
  return {
    company: invoices[0]?.tax_code ? invoices[0] : undefined,
    person: person && { ...person, email: typed?.email || person.email || account.email },
  };
}

/** As `check_contract` shows them. */
export async function invoicesOnOffer(
  call: Call,
  account: CurrentSubscription,
): Promise<Pick<CurrentPackage, 'Invoice' | 'LastCompany'>> {
  const { company, person } = await lastInvoices(call, account, call.customer.id);
  return {
    Invoice: person && { name: person.name, address: person.address, email: person.email },
    LastCompany: company && {
      company: company.name,
      tax_code: company.tax_code ?? '',
      address: company.address,
      email: company.email ?? '',
    },
  };
}

/** The invoice that the order itself asks for. On a contract, that can only be a company's. */
export async function invoiceFor(
  { company_invoice, vat_info: vat }: StandaloneOrder,
  call: Call,
): Promise<Invoice | undefined> {
  if (company_invoice) {
    const { company, ...rest } = readCompanyInvoice(company_invoice);
    return { ...NO_PLACE, ...rest, name: company };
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
