import { useState } from 'react';
import { isComplete } from '../../src/address/address';
import { AddressFields } from '../../src/address/address-fields';
import { CompanyOffer } from '../../src/address/company-offer';
import { pathOf } from '../../src/config/settings';
import { email } from '../../src/fields/contact-kinds';
import { focusFirstError } from '../../src/fields/field';
import { problemWith } from '../../src/fields/kind';
import { invoiceName } from '../../src/fields/purchase-fields';
import { TextField } from '../../src/fields/text-field';
import { fullName } from '../../src/fields/text-kinds';
import { navigate, withQuery } from '../../src/shell/navigation';
import type { ScreenProps } from '../../src/shell/route-types';
import { Button, ButtonRow } from '../../src/ui/button';
import { Card } from '../../src/ui/card';
import { startPurchase, useForm } from './form-store';
import { Frame } from './frame';

export function VatScreen({ query: { navigationType } }: ScreenProps) {
  const [form, edit] = useForm();
  const [submitted, setSubmitted] = useState(false);
  const invoiceEmail = form.invoiceEmail ?? form.email;

  function onConfirm() {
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
      <Card title="Thông tin khách hàng">
        <TextField {...shared} {...invoiceName} value={form.name} onChange={(name) => edit({ name })} />
        <CompanyOffer name={form.name} onAccept={() => startPurchase(form, 'company')} />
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
