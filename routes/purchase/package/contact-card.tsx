import { Card, Row, Rows, TextField, userPhone } from 'telco-webview/kit';
import { checkout } from '../../../src/checkout/subscription-checkout';
import { settings } from '../../../src/config/settings';
import { isPhone, normalisePhone } from '../../../src/contract/rules/phone';
import { accountEmail, accountPhone } from '../../../src/fields/purchase-fields';
import { draft, editDraft } from './draft';
import type { Sale } from './sale';

const TITLE = 'Thông tin đăng ký';

/** The phone in its national form, if it is a whole one and not the customer's own. */
export function otherPhone(typed: string): string | undefined {
  const [phone, own] = [normalisePhone(typed), userPhone.value];
  return isPhone(phone) && own && phone !== own ? phone : undefined;
}

/** A wrong digit buys a stranger an account, and a confirmed order cannot be cancelled. */
function noteOnPhone(): Partial<Record<'hint' | 'caution', string>> {
  const { phone, inUse = [] } = draft.value;
  if (inUse.includes(normalisePhone(phone))) return { caution: 'Số này đã có gói còn thời hạn.' };
  if (otherPhone(phone))
    return { caution: 'Đây không phải số của Quý khách. Tài khoản sẽ thuộc về người dùng số này.' };
  return inUse.includes(userPhone.value)
    ? { hint: 'Số của Quý khách đã có gói. Hãy nhập số sẽ dùng gói mới.' }
    : {};
}

interface Props {
  /** The subscription being changed or renewed, whose phone and e-mail are locked. */
  current?: Sale['current'];
  submitted?: boolean;
}

export function ContactCard({ current, submitted }: Props) {
  if (current)
    return (
      <Card title={TITLE}>
        <Rows>
          <Row label="Số điện thoại">{current.PhoneNumber}</Row>
          <Row label="Email">{current.Email || 'Chưa đăng ký'}</Row>
        </Rows>
      </Card>
    );
  // An edit after Confirm would show a number that the order does not have.
  const shared = { submitted, disabled: checkout.locked.value };
  return (
    <Card title={TITLE}>
      <TextField
        {...shared}
        {...accountPhone}
        {...noteOnPhone()}
        value={draft.value.phone}
        onChange={(value) => editDraft({ phone: value })}
      />
      <TextField
        {...shared}
        {...accountEmail}
        label="Email nhận thông tin dịch vụ"
        hint={`Hệ thống sẽ gửi thông tin tài khoản đến địa chỉ email đăng ký ${settings.brand.product}`}
        value={draft.value.email}
        onChange={(value) => editDraft({ email: value })}
      />
    </Card>
  );
}
