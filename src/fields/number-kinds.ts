import { groupThousands } from '../contract/rules/money';
import { isTaxCode } from '../contract/rules/words';
import { digitsOnly } from './filters';
import type { FieldKind } from './kind';

/** A whole number, shown with its thousands grouped. */
export const wholeNumber: FieldKind = {
  filter: (value) =>
    groupThousands(
      digitsOnly(value)
        .slice(0, 20)
        .replace(/^0+(?=\d)/, ''),
    ),
  clean: digitsOnly,
  isValid: () => true,
  limit: 15,
  missing: 'Vui lòng điền thông tin',
  invalid: 'Vui lòng nhập tối đa 15 chữ số',
  type: 'tel',
  autoComplete: 'off',
};

const taxCharacters = (value: string) =>
  value
    .normalize('NFKC')
    .replace(/[–—]/g, '-')
    .replace(/[^\d-]/g, '');

export const taxCode: FieldKind = {
  filter: taxCharacters,
  clean: taxCharacters,
  isValid: isTaxCode,
  limit: 14,
  missing: 'Vui lòng nhập mã số thuế',
  invalid: 'Mã số thuế chưa đúng định dạng',
  type: 'tel',
  autoComplete: 'off',
};
