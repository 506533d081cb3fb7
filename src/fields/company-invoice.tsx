import { hasWrongCheckDigit } from '../contract/rules/tax-code';
import type { CompanyInvoice } from '../contract/shop-orders';
import { confirm } from '../ui/dialogs';
import { email } from './contact-kinds';
import { problemWith, type FieldKind } from './kind';
import { taxCode } from './number-kinds';
import { TextField } from './text-field';
import { address, plainText } from './text-kinds';

const field = (name: keyof CompanyInvoice, label: string, kind: FieldKind) => ({
  name,
  label,
  kind: { ...kind, missing: `Vui lòng nhập ${label.toLowerCase()}` },
});

const FIELDS = [
  field('company', 'Tên công ty', { ...plainText, autoComplete: 'organization' }),
  field('tax_code', 'Mã số thuế', taxCode),
  field('address', 'Địa chỉ công ty', address),
  field('email', 'Email nhận hóa đơn', email),
];

interface Props {
  value: CompanyInvoice;
  onChange: (change: Partial<CompanyInvoice>) => void;
  submitted?: boolean;
}

/** What a company's e-invoice needs, for a `Card`. */
export const CompanyInvoiceFields = ({ value, onChange, submitted }: Props) => (
  <>
    {FIELDS.map(({ name, label, kind }) => (
      <TextField
        key={name}
        label={label}
        required
        kind={kind}
        placeholder={`Nhập ${label.toLowerCase()}`}
        value={value[name]}
        submitted={submitted}
        onChange={(typed) => onChange({ [name]: typed })}
      />
    ))}
  </>
);

export const isCompanyInvoiceComplete = (typed: CompanyInvoice) =>
  !FIELDS.some(({ name, kind }) => problemWith(kind, typed[name], true));

export const cleanCompanyInvoice = (typed: CompanyInvoice): CompanyInvoice => ({
  company: plainText.clean(typed.company),
  tax_code: taxCode.clean(typed.tax_code),
  address: address.clean(typed.address),
  email: email.clean(typed.email),
});

/** The last doubtful code that the customer stood by, so that a retry does not ask again. */
let vouchedFor = '';

/** True unless the code's check digit is wrong and the customer chooses to look at it again. */
export async function confirmTaxCode(typed: string): Promise<boolean> {
  const code = taxCode.clean(typed);
  if (code === vouchedFor || !hasWrongCheckDigit(code)) return true;
  const keep = await confirm({
    title: 'Kiểm tra mã số thuế',
    message: `Mã số thuế ${code} có thể đã bị gõ nhầm: chữ số thứ mười không khớp với chín chữ số đầu.`,
    ok: 'Vẫn dùng mã này',
    cancel: 'Sửa lại',
  });
  if (keep) vouchedFor = code;
  return keep === true;
}
