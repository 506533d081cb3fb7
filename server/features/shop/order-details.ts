// What a customer adds to a cart at checkout, checked and cleaned.
import { isEmail } from '../../../src/contract/rules/email';
import { isAddress, isTaxCode, tidy } from '../../../src/contract/rules/words';
import type { CompanyInvoice, OrderRequest } from '../../../src/contract/shop-orders';
import { refusal } from '../../http/answers';
import type { Call } from '../../http/route';
import { checkReferralCode } from '../commission/referrals';
import { addressesOf } from './addresses';
import type { Recipient } from './tables';

function readInvoice(typed: CompanyInvoice): CompanyInvoice {
  const invoice = {
    company: tidy(typed.company),
    tax_code: typed.tax_code.replace(/[\s.]/g, ''),
    address: tidy(typed.address),
    email: tidy(typed.email),
  };
  if (!invoice.company) throw refusal('Vui lòng nhập tên công ty');
  if (!isTaxCode(invoice.tax_code)) throw refusal('Mã số thuế chưa đúng định dạng');
  if (!isAddress(invoice.address)) throw refusal('Địa chỉ công ty chưa đúng định dạng');
  if (!isEmail(invoice.email)) throw refusal('Email chưa đúng định dạng');
  return invoice;
}

async function readRecipient(call: Call, addressId: number | undefined): Promise<Recipient> {
  const found = (await addressesOf(call)).find(({ id }) => id === addressId);
  if (!found) throw refusal('Vui lòng chọn địa chỉ nhận hàng');
  return { fullname: found.fullname, phone: found.phone, address: found.address };
}

export async function readDetails(request: OrderRequest, kind: string, call: Call) {
  const account = kind === 'game' ? tidy(request.account) : '';
  if (kind === 'game' && !account) throw refusal('Vui lòng nhập tài khoản trò chơi');
  const referral = request.referral_code
    ? await checkReferralCode(call.db, call.customer.id, request.referral_code)
    : undefined;
  return {
    account,
    note: tidy(request.note),
    recipient: kind === 'goods' ? await readRecipient(call, request.address_id) : undefined,
    invoice: request.invoice && readInvoice(request.invoice),
    referral_code: referral?.code ?? '',
    referrer_id: referral?.referrerId ?? null,
  };
}
