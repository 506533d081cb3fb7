import { EMAIL_LIMIT, isEmail } from '../contract/rules/email';
import { isPhone, normalisePhone } from '../contract/rules/phone';
import { tidy } from '../contract/rules/words';
import { digitsOnly, without } from './filters';
import type { FieldKind } from './kind';

/** Room for a number with its country code. No valid number is this long, so cutting here never makes one. */
const LONGEST_TYPED_PHONE = 15;

export const phone: FieldKind = {
  filter: (value) => normalisePhone(digitsOnly(value).slice(0, LONGEST_TYPED_PHONE)),
  clean: normalisePhone,
  isValid: isPhone,
  limit: 10,
  missing: 'Vui lòng nhập số điện thoại',
  invalid: 'Số điện thoại chưa đúng định dạng',
  type: 'tel',
  autoComplete: 'tel-national',
};

/** A pasted `mailto:a@b.vn` or `Name <a@b.vn>` gives the address alone. */
const bareAddress = (value: string) => tidy(value).replace(/^mailto:|^[^<>@]*<(?=[^<>]+@[^<>]+>$)/i, '');

export const email: FieldKind = {
  filter: (value) => without(/[~`!#$%^&*<>/|\\{}[\]?:;()=]/g)(bareAddress(value)),
  clean: tidy,
  isValid: isEmail,
  limit: EMAIL_LIMIT,
  missing: 'Vui lòng nhập email',
  invalid: 'Email chưa đúng định dạng',
  type: 'email',
  autoComplete: 'email',
};
