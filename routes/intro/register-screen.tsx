import { useState } from 'react';
import {
  Button,
  Card,
  email,
  focusFirstError,
  ListButton,
  ListCard,
  navigate,
  pathOf,
  phone,
  problemWith,
  TextField,
  withQuery,
  type ScreenProps,
} from 'telco-webview/kit';
import { hasHost } from '../../src/bridge/transport';
import { settings } from '../../src/config/settings';
import { accountEmail, accountPhone } from '../../src/fields/purchase-fields';
import { startPurchase, useForm } from './form-store';
import { canCarryOver, Frame, OnlyInApp } from './frame';

export function RegisterScreen({ query: { navigationType } }: ScreenProps) {
  const [form, edit] = useForm();
  const [submitted, setSubmitted] = useState(false);

  const ifValid = (proceed: () => void) => () => {
    setSubmitted(true);
    if (problemWith(phone, form.phone, true) || problemWith(email, form.email)) focusFirstError();
    else proceed();
  };
  const onConfirm = ifValid(() => startPurchase(form));
  const openVat = ifValid(() => navigate(withQuery(pathOf('/{intro}/info-vat'), { navigationType })));
  const shared = { submitted, onEnter: onConfirm };
  return (
    <Frame title="Đăng ký dịch vụ" footer={<Button onClick={onConfirm}>Tiếp tục</Button>}>
      {!canCarryOver() && <OnlyInApp />}
      <Card title="Thông tin đăng ký">
        <TextField
          {...shared}
          {...accountPhone}
          value={form.phone}
          onChange={(value) => edit({ phone: value })}
        />
        <TextField
          {...shared}
          {...accountEmail}
          label="Email"
          value={form.email}
          onChange={(value) => edit({ email: value })}
        />
      </Card>
      <Card title="Thông tin dịch vụ">
        <p className="muted">
          Quý khách sẽ chọn gói {settings.brand.product} và thanh toán ở bước tiếp theo.
        </p>
      </Card>
      {hasHost() && (
        <ListCard>
          <ListButton title="Xuất hóa đơn VAT" onClick={openVat} />
        </ListCard>
      )}
    </Frame>
  );
}
