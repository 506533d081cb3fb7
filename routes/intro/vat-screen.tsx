import { useState } from 'react';
import {
  Button,
  ButtonRow,
  Card,
  email,
  focusFirstError,
  fullName,
  ListButton,
  ListCard,
  navigate,
  pathOf,
  problemWith,
  TextField,
  withQuery,
  type ScreenProps,
} from 'telco-webview/kit';
import { isComplete } from '../../src/address/address';
import { AddressFields } from '../../src/address/address-fields';
import { hasHost } from '../../src/bridge/transport';
import { invoiceName } from '../../src/fields/purchase-fields';
import { startPurchase, useForm } from './form-store';
import { Frame, OnlyInApp } from './frame';

export function VatScreen({ query: { navigationType } }: ScreenProps) {
  const [form, edit] = useForm();
  const [submitted, setSubmitted] = useState(false);
  const invoiceEmail = form.invoiceEmail ?? form.email;

  function onConfirm() {
    // The address's lists need the app, so in a browser this form could never be completed.
    if (!hasHost()) return startPurchase(form);
    setSubmitted(true);
    const problem = problemWith(fullName, form.name, true) ?? problemWith(email, invoiceEmail, true);
    if (problem || !isComplete(form.address)) focusFirstError();
    else startPurchase(form, 'person');
  }
  const onCancel = () => navigate(withQuery(pathOf('/{intro}/info-register'), { navigationType }), true);
  const shared = { required: true, submitted, onEnter: onConfirm };
  const footer = (
    <ButtonRow>
      <Button kind="secondary" onClick={onCancel}>
        Hủy
      </Button>
      <Button onClick={onConfirm}>Xác nhận</Button>
    </ButtonRow>
  );
  return (
    <Frame title="Thông tin xuất hóa đơn VAT" footer={footer}>
      {hasHost() ? (
        <ListCard>
          <ListButton title="Xuất hóa đơn cho công ty" onClick={() => startPurchase(form, 'company')} />
        </ListCard>
      ) : (
        <OnlyInApp />
      )}
      <Card title="Thông tin khách hàng">
        <TextField {...shared} {...invoiceName} value={form.name} onChange={(name) => edit({ name })} />
        <TextField
          {...shared}
          label="Email"
          kind={email}
          placeholder="Nhập email"
          value={invoiceEmail}
          onChange={(value) => edit({ invoiceEmail: value })}
        />
      </Card>
      <Card title="Địa chỉ">
        <AddressFields value={form.address} submitted={submitted} onChange={(address) => edit({ address })} />
      </Card>
    </Frame>
  );
}
