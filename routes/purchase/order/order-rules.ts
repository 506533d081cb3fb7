// Whether the form can be sent, and the request that it makes.
import { email, phone, problemWith } from 'telco-webview/kit';
import { addressNumber } from '../../../src/address/address';
import type { Invoice } from '../../../src/address/invoice';
import {
  ORDER_TYPE,
  type ContractOrder,
  type StandaloneOrder,
  type VatInfo,
} from '../../../src/contract/subscription-orders';
import { tidy } from '../../../src/contract/rules/words';
import type { Draft } from '../package/draft';
import type { Bill } from '../package/offer';
import type { Sale } from '../package/sale';

/** A subscription's own phone and e-mail are locked, so there would be no way to mend them. */
export const hasErrors = ({ current }: Pick<Sale, 'current'>, form: Pick<Draft, 'phone' | 'email'>) =>
  !current && (problemWith(phone, form.phone, true) ?? problemWith(email, form.email)) !== undefined;

const vatInfoOf = ({ name, address, email }: Invoice, withEmail: boolean): VatInfo => ({
  vat_customer_name: tidy(name),
  vat_location_id: address.province?.id ?? 0,
  vat_district_id: address.district?.id ?? 0,
  vat_ward_id: address.ward?.id ?? 0,
  vat_street_id: address.street?.id ?? 0,
  vat_address_no: addressNumber(address),
  ...(withEmail && email ? { vat_email: email } : {}),
});

type OrderRequest = StandaloneOrder | ContractOrder;

export function orderRequest(
  { objId, current }: Pick<Sale, 'objId' | 'current'>,
  form: Draft,
  { item, plan, trialDays, codes, total }: Bill,
  { newPayment, companyInvoice }: Record<'newPayment' | 'companyInvoice', boolean>,
): OrderRequest {
  const company = form.wantsVat ? form.company : undefined;
  const person = form.wantsVat && !company && objId === undefined ? form.invoice : undefined;
  const [promo_code, voucher_code] = codes.filter(({ type }) => type !== 'referral').map(({ code }) => code);
  const referral_code = codes.find(({ type }) => type === 'referral')?.code;
  const data = {
    registration_phone: current?.PhoneNumber ?? phone.clean(form.phone),
    registration_mail: current?.Email ?? email.clean(form.email),
    vat_info: person ? vatInfoOf(person, companyInvoice) : null,
    ...(company && { company_invoice: company }),
    package: { subServiceId: item.SubServiceId, prePaid: plan.PrePaid },
    new_payment: newPayment,
    ...(trialDays && { trial: true }),
    ...(codes.length > 0 && { promo_code, voucher_code, referral_code, total }),
  };
  if (objId === undefined) return data;
  const order_type =
    ORDER_TYPE[!current ? 'new' : current.SubServiceId === item.SubServiceId ? 'renewal' : 'change'];
  return { ...data, objId, order_type };
}
