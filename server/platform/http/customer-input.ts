// What a customer typed: each reader gives it clean, or refuses it in the customer's words.
import { bareEmail, isEmail, STRAY_IN_EMAIL } from '../../../src/contract/rules/email';
import { isPhone } from '../../../src/contract/rules/phone';
import { typedPhone } from '../../../src/contract/rules/typed-phone';
import { isTaxCode, STRAY_IN_TAX_CODE } from '../../../src/contract/rules/tax-code';
import {
  bareNumber,
  isAddress,
  isName,
  namingStray,
  STRAY_IN_ADDRESS,
  STRAY_IN_NAME,
  STRAY_IN_NUMBER,
  tidy,
  tidyWords,
} from '../../../src/contract/rules/words';
import type { CompanyInvoice } from '../../../src/contract/shop-orders';
import { refusal } from './answers';

/** `label` is the field's name as a sentence starts with it. */
function checked(label: string, value: string, isValid: (value: string) => boolean, stray?: RegExp): string {
  if (isValid(value)) return value;
  if (!value) throw refusal(`Vui lòng nhập ${label.toLowerCase()}`);
  throw refusal(namingStray(`${label} chưa đúng định dạng`, value, stray));
}

export const readPhone = (input: string) =>
  checked('Số điện thoại', typedPhone(input), isPhone, STRAY_IN_NUMBER);

const requiredEmail = (input: string) => checked('Email', bareEmail(input).trim(), isEmail, STRAY_IN_EMAIL);

/** It may be left empty. */
export const readEmail = (input: string) => tidy(input) && requiredEmail(input);

export const readName = (input: string, whose = 'khách hàng') =>
  checked(`Họ tên ${whose}`, tidyWords(input), isName, STRAY_IN_NAME);

export const readAddress = (input: string, label = 'Địa chỉ') =>
  checked(label, tidyWords(input), isAddress, STRAY_IN_ADDRESS);

/** A wrong check digit passes: the pages ask about it, and the customer decides. */
export const readCompanyInvoice = (typed: CompanyInvoice): CompanyInvoice => ({
  company: checked('Tên công ty', tidy(typed.company), Boolean),
  tax_code: checked('Mã số thuế', bareNumber(typed.tax_code), isTaxCode, STRAY_IN_TAX_CODE),
  address: readAddress(typed.address, 'Địa chỉ công ty'),
  email: requiredEmail(typed.email),
});
