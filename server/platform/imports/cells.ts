// Readers for a cell that is not empty. Each gives its value, or throws what is wrong with it and how to fix that.
import { isEmail } from '../../../src/contract/rules/email';
import { isPhone, normaliseLandline, normalisePhone } from '../../../src/contract/rules/phone';
import { searchText } from '../../../src/contract/rules/search-text';
import { TEXT_LIMIT, tidy } from '../../../src/contract/rules/words';

export class CellError extends Error {}

export type Cell<Value> = (text: string) => Value;

const LARGEST_AMOUNT = 2_000_000_000;

function refuseScientific(text: string) {
  if (!/^\d([.,]\d+)?E\+\d+$/i.test(text)) return;
  throw new CellError('was shortened by the spreadsheet. Format the column as Text and enter it again');
}

/** Some exports write a whole number as `79090000001.0`. */
const ZERO_FRACTION = /(?<=^\+?\d+)[.,]00?$/;

export const words =
  (limit = TEXT_LIMIT): Cell<string> =>
  (text) => {
    if (text.length > limit) throw new CellError(`is longer than ${limit} characters`);
    const value = tidy(text);
    if (/\p{Cc}/u.test(value)) throw new CellError('holds a control character. Type it again');
    return value;
  };

/** Keeps its line breaks. */
export const paragraphs =
  (limit: number): Cell<string> =>
  (text) => {
    words(limit)(text);
    return text
      .split(/\r\n?|\n/)
      .map(tidy)
      .join('\n');
  };

/** An id that stays text, leading zeros and all. */
export const code: Cell<string> = (text) => {
  refuseScientific(text);
  if (!/^[!-~]{1,64}$/.test(text))
    throw new CellError('must be up to 64 letters, digits or signs, without spaces');
  // `1042.0` could be a code of its own, so it is not mended.
  if (ZERO_FRACTION.test(text) && text.length > 4)
    throw new CellError('was turned into a decimal number. Format the column as Text and save again');
  return text;
};

export const whole =
  (least: number, most = LARGEST_AMOUNT): Cell<number> =>
  (text) => {
    refuseScientific(text);
    // There are no fractions here, so three digits after a separator are thousands, and one or two must be zeros.
    const digits = tidy(text)
      .replace(/[０-９]/g, (wide) => wide.normalize('NFKC'))
      .replace(/^([\d, '’]+)\.00?$|^([\d. '’]+),00?$/, '$1$2');
    if (!/^(\d+|[1-9]\d{0,2}([., '’])\d{3}(\2\d{3})*)$/.test(digits)) {
      throw new CellError('must be a whole number, such as 1250000 or 1.250.000');
    }
    const value = Number(digits.replace(/\D/g, ''));
    if (value < least || value > most) throw new CellError(`must be from ${least} to ${most}`);
    return value;
  };

const amountOf = (text: string) => whole(0)(text.replace(/^(₫|vnd)\s*|\s*(đồng|vn[dđ]|đ|₫)$/gi, ''));

export const money: Cell<number> = (text) => {
  const amount = amountOf(text);
  if (amount >= 1000) return amount;
  throw new CellError('is under 1.000đ. A spreadsheet in English turns 150.000 into 150: write 150000');
};

export const moneyOrZero: Cell<number> = (text) => amountOf(text) && money(text);

function phoneDigits(text: string): string {
  refuseScientific(text);
  // A spreadsheet drops the leading zero of what it takes for a number.
  return /\p{L}/u.test(text)
    ? ''
    : normalisePhone(text.replace(ZERO_FRACTION, '')).replace(/^[35789]\d{8}$/, '0$&');
}

export const phone: Cell<string> = (text) => {
  const number = phoneDigits(text);
  if (!isPhone(number)) throw new CellError('must be a ten-digit number, such as 0912345678');
  return number;
};

export const phoneOrLandline: Cell<string> = (text) => {
  const number = normaliseLandline(phoneDigits(text));
  if (isPhone(number) || /^02\d{9}$/.test(number)) return number;
  throw new CellError('must be a number such as 0912345678, or a landline such as 02438123456');
};

/** A citizen ID has 12 digits and an old ID card 9, so zeros that a spreadsheet dropped can be put back. */
export const idNumber: Cell<string> = (text) => {
  refuseScientific(text);
  const digits = text.replace(ZERO_FRACTION, '').replace(/[\s.]/g, '');
  if (!/^\d{8,12}$/.test(digits)) throw new CellError('must be 12 digits, or the 9 of an old ID card');
  return digits.padStart(digits.length > 9 ? 12 : 9, '0');
};

export const email: Cell<string> = (text) => {
  if (!isEmail(text)) throw new CellError('is not an e-mail address');
  return text;
};

/** One of the keys, or of the other spellings listed with it. */
export const oneOf =
  <Value extends string>(spellings: Record<Value, string[]>): Cell<Value> =>
  (text) => {
    const values = Object.keys(spellings) as Value[];
    const value = values.find((key) => [key, ...spellings[key]].map(searchText).includes(searchText(text)));
    if (!value) throw new CellError(`must be one of: ${values.join(', ')}`);
    return value;
  };

/** The usual headings of a column that several kinds have. */
export const CUSTOMER_HEADINGS = ['mã khách hàng', 'mã KH', 'mã khách'];
export const MERCHANT_HEADINGS = [
  'mã nhà bán',
  'mã người bán',
  'mã cửa hàng',
  'mã gian hàng',
  'mã nhà cung cấp',
  'mã NCC',
];
export const PHONE_HEADINGS = ['phone number', 'số điện thoại', 'điện thoại', 'SĐT', 'số ĐT', 'di động'];
export const PRICE_HEADINGS = ['giá', 'giá bán', 'đơn giá', 'giá tiền'];
export const STATUS_HEADINGS = ['trạng thái', 'tình trạng'];
export const START_HEADINGS = [
  'bắt đầu',
  'ngày bắt đầu',
  'từ ngày',
  'áp dụng từ',
  'ngày áp dụng',
  'ngày hiệu lực',
];
export const EXPIRY_HEADINGS = [
  'expiry',
  'hết hạn',
  'ngày hết hạn',
  'hạn dùng',
  'hạn sử dụng',
  'HSD',
  'ngày kết thúc',
  'đến ngày',
];
