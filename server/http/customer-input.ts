// What a customer typed: each reader gives it clean, or refuses it in the customer's words.
import { isEmail } from '../../src/contract/rules/email';
import { isPhone, normalisePhone } from '../../src/contract/rules/phone';
import { isName, tidy } from '../../src/contract/rules/words';
import { refusal } from './answers';

export function readPhone(input: string): string {
  const phone = normalisePhone(input);
  if (isPhone(phone)) return phone;
  throw refusal(input.trim() ? 'Số điện thoại chưa đúng định dạng' : 'Vui lòng nhập số điện thoại');
}

/** It may be left empty. */
export function readEmail(input: string): string {
  const email = tidy(input);
  if (email && !isEmail(email)) throw refusal('Email chưa đúng định dạng');
  return email;
}

export function readName(input: string, whose = 'khách hàng'): string {
  const name = tidy(input);
  if (isName(name)) return name;
  throw refusal(name ? `Họ tên ${whose} chưa đúng định dạng` : `Vui lòng nhập họ tên ${whose}`);
}
