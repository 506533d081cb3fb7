import { Card, Checkbox, Choices, TextField } from 'telco-webview/kit';
import { CompanyInvoiceFields } from '../../../src/fields/company-invoice';
import { AddressBook } from './address-book';
import { deliveryFields, type FormProps } from './order-form';

const METHODS = [
  { id: 'app', title: 'Thanh toán qua ứng dụng' },
  { id: 'delivery', title: 'Thanh toán khi nhận hàng' },
];

interface Props extends FormProps {
  /** The quote's `kind`. */
  merchantKind: string;
  submitted: boolean;
}

export const DeliveryCard = ({ merchantKind, form, edit, submitted }: Props) => (
  <Card title="Thông tin nhận hàng">
    {merchantKind === 'goods' && <AddressBook form={form} edit={edit} submitted={submitted} />}
    {deliveryFields(merchantKind).map(({ name, ...field }) => (
      <TextField
        {...field}
        key={name}
        placeholder={field.required ? `Nhập ${field.label.toLowerCase()}` : 'Không bắt buộc'}
        value={form[name]}
        submitted={submitted}
        onChange={(value) => edit({ [name]: value })}
      />
    ))}
  </Card>
);

/** Only goods can be paid on delivery, so for the rest it asks about the invoice alone. */
export function PaymentCard({ merchantKind, form, edit, submitted }: Props) {
  const isGoods = merchantKind === 'goods';
  return (
    <Card title={isGoods ? 'Thanh toán' : 'Hóa đơn'}>
      {isGoods && (
        <Choices
          label="Thanh toán"
          options={METHODS}
          value={form.onDelivery ? 'delivery' : 'app'}
          onChoose={(id) => edit({ onDelivery: id === 'delivery' })}
        />
      )}
      <Checkbox
        label="Xuất hóa đơn công ty"
        checked={form.wantsInvoice}
        onToggle={() => edit({ wantsInvoice: !form.wantsInvoice })}
      />
      {form.wantsInvoice && <CompanyInvoiceFields value={form} submitted={submitted} onChange={edit} />}
    </Card>
  );
}
