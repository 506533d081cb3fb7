import { normalisePhone } from '../contract/rules/phone';
import { digitsOnly } from './filters';
import type { FieldKind } from './kind';

/** A phone number, a citizen ID or an old ID card. Nine digits that begin with 84 are an ID, not a phone. */
export const phoneOrId: FieldKind = {
  filter: digitsOnly,
  clean: (value) => normalisePhone(digitsOnly(value)),
  isValid: () => true,
  limit: 20,
  missing: 'Vui lòng nhập số điện thoại, CCCD hoặc CMND',
  invalid: 'Vui lòng nhập tối đa 20 chữ số',
  type: 'tel',
  autoComplete: 'off',
};
