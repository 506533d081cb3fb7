import {
  HOUSE_NUMBER_LIMIT,
  isAddress,
  isName,
  NAME_LIMIT,
  STRAY_IN_ADDRESS,
  STRAY_IN_NAME,
  TEXT_LIMIT,
  tidy,
  tidyWords,
  visible,
} from '../contract/rules/words';
import type { FieldKind } from './kind';

export const plainText: FieldKind = {
  filter: visible,
  clean: tidy,
  isValid: () => true,
  limit: TEXT_LIMIT,
  missing: 'Vui lòng điền thông tin',
  invalid: 'Thông tin chưa đúng định dạng',
};

/** Several lines, kept as typed. */
export const note: FieldKind = {
  ...plainText,
  clean: (value) => visible(value).trim(),
  multiline: true,
};

export const fullName: FieldKind = {
  filter: visible,
  clean: tidyWords,
  isValid: isName,
  stray: STRAY_IN_NAME,
  limit: NAME_LIMIT,
  missing: 'Vui lòng nhập họ tên khách hàng',
  invalid: 'Họ tên khách hàng chưa đúng định dạng',
  autoComplete: 'name',
};

export const address: FieldKind = {
  ...plainText,
  clean: tidyWords,
  isValid: isAddress,
  stray: STRAY_IN_ADDRESS,
  missing: 'Vui lòng nhập địa chỉ',
  invalid: 'Địa chỉ chưa đúng định dạng',
  autoComplete: 'street-address',
};

export const houseNumber: FieldKind = {
  ...address,
  limit: HOUSE_NUMBER_LIMIT,
  missing: 'Vui lòng nhập số nhà',
  invalid: 'Số nhà chưa đúng định dạng',
  autoComplete: 'address-line1',
};

export const search: FieldKind = {
  ...plainText,
  limit: 100,
  type: 'search',
  autoComplete: 'off',
};
