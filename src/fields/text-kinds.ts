import { HOUSE_NUMBER_LIMIT, isAddress, isName, NAME_LIMIT, TEXT_LIMIT, tidy } from '../contract/rules/words';
import { nameOnly, without } from './filters';
import type { FieldKind } from './kind';

export const plainText: FieldKind = {
  filter: (value) => value.normalize('NFC'),
  clean: tidy,
  isValid: () => true,
  limit: TEXT_LIMIT,
  missing: 'Vui lòng điền thông tin',
  invalid: 'Thông tin chưa đúng định dạng',
};

/** Several lines, kept as typed. */
export const note: FieldKind = {
  ...plainText,
  clean: (value) => value.normalize('NFC').trim(),
  multiline: true,
};

export const fullName: FieldKind = {
  filter: nameOnly,
  clean: tidy,
  isValid: isName,
  limit: NAME_LIMIT,
  missing: 'Vui lòng nhập họ tên khách hàng',
  invalid: 'Họ tên khách hàng chưa đúng định dạng',
  autoComplete: 'name',
};

export const address: FieldKind = {
  ...plainText,
  filter: (value) => without(/[@<>_?=]/g)(value.replace(/[–—]/g, '-')),
  isValid: isAddress,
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
  filter: without(/[@<>_?=/]/g),
  limit: 100,
  type: 'search',
  autoComplete: 'off',
};
