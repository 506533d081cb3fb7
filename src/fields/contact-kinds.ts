import { bareEmail, EMAIL_LIMIT, isEmail, STRAY_IN_EMAIL } from '../contract/rules/email';
import { isPhone } from '../contract/rules/phone';
import { typedPhone } from '../contract/rules/typed-phone';
import { STRAY_IN_NUMBER } from '../contract/rules/words';
import type { FieldKind } from './kind';

export const phone: FieldKind = {
  filter: typedPhone,
  clean: typedPhone,
  isValid: isPhone,
  stray: STRAY_IN_NUMBER,
  limit: 10,
  missing: 'Vui lòng nhập số điện thoại',
  invalid: 'Số điện thoại chưa đúng định dạng',
  type: 'tel',
  autoComplete: 'tel-national',
};

export const email: FieldKind = {
  filter: bareEmail,
  clean: (value) => bareEmail(value).trim(),
  isValid: isEmail,
  stray: STRAY_IN_EMAIL,
  limit: EMAIL_LIMIT,
  missing: 'Vui lòng nhập email',
  invalid: 'Email chưa đúng định dạng',
  type: 'email',
  autoComplete: 'email',
};
