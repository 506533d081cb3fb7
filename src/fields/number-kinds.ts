import { groupThousands } from '../contract/rules/money';
import { isTaxCode, STRAY_IN_TAX_CODE } from '../contract/rules/tax-code';
import { bareNumber, STRAY_IN_NUMBER } from '../contract/rules/words';
import type { FieldKind } from './kind';

const ungrouped = (value: string) =>
  bareNumber(value)
    .replace(/,(?=\d{3}\b)/g, '')
    .replace(/^0+(?=\d)/, '');

/** A whole number, shown with its thousands grouped. */
export const wholeNumber: FieldKind = {
  filter: (value) => ungrouped(value).replace(/^\d{1,15}$/, (digits) => groupThousands(digits)),
  clean: ungrouped,
  isValid: (value) => !STRAY_IN_NUMBER.test(value),
  stray: STRAY_IN_NUMBER,
  limit: 15,
  missing: 'Vui lòng điền thông tin',
  invalid: 'Vui lòng nhập tối đa 15 chữ số',
  type: 'tel',
  autoComplete: 'off',
};

export const taxCode: FieldKind = {
  filter: bareNumber,
  clean: bareNumber,
  isValid: isTaxCode,
  stray: STRAY_IN_TAX_CODE,
  limit: 14,
  missing: 'Vui lòng nhập mã số thuế',
  invalid: 'Mã số thuế chưa đúng định dạng',
  type: 'tel',
  autoComplete: 'off',
};
