import { checkout } from '../../../src/checkout/subscription-checkout';
import { settings } from '../../../src/config/settings';
import { accountEmail, accountPhone } from '../../../src/fields/purchase-fields';
import { TextField } from '../../../src/fields/text-field';
import { Card } from '../../../src/ui/card';
import { draft, editDraft } from './draft';
import type { Sale } from './sale';

interface Props {
  /** The subscription being changed or renewed, whose phone and e-mail are locked. */
  current?: Sale['current'];
  submitted?: boolean;
}

export function ContactCard({ current, submitted }: Props) {
  // An edit after Confirm would show a number that the order does not have.
  const shared = { submitted, disabled: current !== undefined || checkout.locked.value };
  return (
    <Card title="Thông tin đăng ký">
      <TextField
        {...shared}
        {...accountPhone}
        value={current?.PhoneNumber ?? draft.value.phone}
        onChange={(value) => editDraft({ phone: value })}
      />
      <TextField
        {...shared}
        {...accountEmail}
        label="Email nhận thông tin dịch vụ"
        placeholder={current ? 'Chưa đăng ký email' : accountEmail.placeholder}
        hint={
          current
            ? undefined
            : `Hệ thống sẽ gửi thông tin tài khoản đến địa chỉ email đăng ký ${settings.brand.product}`
        }
        value={current?.Email ?? draft.value.email}
        onChange={(value) => editDraft({ email: value })}
      />
    </Card>
  );
}
