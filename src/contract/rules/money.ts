import { readNumber } from '../fields';

export const groupThousands = (digits: string, separator: '.' | ',' = '.') =>
  digits.replace(/\B(?=(\d{3})+$)/g, separator);

/** `150.000đ`, or `-` for what is no amount. */
export function formatMoney(amount: unknown, separator?: '.' | ','): string {
  const value = readNumber(amount);
  return value === undefined ? '-' : `${groupThousands(String(Math.round(value)), separator)}đ`;
}
