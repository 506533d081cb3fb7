import { settings } from '../../../src/config/settings';
import { email, phone } from '../../../src/fields/contact-kinds';
import { TextField } from '../../../src/fields/text-field';
import { Card } from '../../../src/ui/card';
import { draft, editDraft } from './draft';
import type { Sale } from './sale';

interface Props {
  /** The subscription being changed or renewed, whose phone and e-mail are locked. */
  current: Sale['current'];
  submitted: boolean;
}

export function ContactCard({ current, submitted }: Props) {
  const shared = { submitted, disabled: current !== undefined };
  return (
    <Card title="Thông tin đăng ký">
      <TextField
        {...shared}
        label="Số điện thoại sử dụng dịch vụ"
        required
        kind={phone}
        placeholder="Nhập số điện thoại"
        value={current?.PhoneNumber ?? draft.value.phone}
        onChange={(value) => editDraft({ phone: value })}
      />
      <TextField
        {...shared}
        label="Email nhận thông tin dịch vụ"
        kind={email}
        placeholder={current ? 'Chưa đăng ký email' : 'Nhập email (không bắt buộc)'}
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
