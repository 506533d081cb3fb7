// What a customer adds to a cart at checkout, checked and cleaned.
import { tidy } from '../../../src/contract/rules/words';
import type { OrderRequest } from '../../../src/contract/shop-orders';
import { refusal } from '../../platform/http/answers';
import { readCompanyInvoice } from '../../platform/http/customer-input';
import type { Call } from '../../platform/http/route';
import { checkReferralCode } from '../../features/commission/referrals';
import { addressesOf } from './addresses';
import type { Recipient } from '../../platform/database/schema/shop';

async function readRecipient(call: Call, addressId: number | undefined): Promise<Recipient> {
  const found = (await addressesOf(call)).find(({ id }) => id === addressId);
  if (!found) throw refusal('Vui lòng chọn địa chỉ nhận hàng');
  return { fullname: found.fullname, phone: found.phone, address: found.address };
}

export async function readDetails(request: OrderRequest, kind: string, call: Call) {
  const account = kind === 'game' ? tidy(request.account) : '';
  if (kind === 'game' && !account) throw refusal('Vui lòng nhập tài khoản trò chơi');
  const referral = request.referral_code
    ? await checkReferralCode(call, call.customer.id, request.referral_code)
    : undefined;
  return {
    account,
    note: tidy(request.note),
    recipient: kind === 'goods' ? await readRecipient(call, request.address_id) : undefined,
    invoice: request.invoice && readCompanyInvoice(request.invoice),
    referral_code: referral?.code ?? '',
    referrer_id: referral?.referrerId ?? null,
  };
}
