import { typedPhone } from '../contract/rules/typed-phone';
import { STRAY_IN_NUMBER } from '../contract/rules/words';
import type { FieldKind } from './kind';

/** A phone number, a citizen ID or an old ID card. Nine digits that begin with 84 are an ID, not a phone. */
export const phoneOrId: FieldKind = {
  filter: typedPhone,
  clean: typedPhone,
  isValid: (value) => !STRAY_IN_NUMBER.test(value),
  stray: STRAY_IN_NUMBER,
  limit: 20,
  missing: 'Vui lòng nhập số điện thoại, CCCD hoặc CMND',
  invalid: 'Vui lòng nhập tối đa 20 chữ số',
  type: 'tel',
  autoComplete: 'off',
};
