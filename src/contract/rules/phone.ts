const LONGEST_INPUT = 40;

/**
 * The national form of a phone number, whatever stands between its digits. A bare `84` counts as the country code only
 * where a whole number follows it, and nothing is ever cut: a number that is too long stays wrong.
 */
export function normalisePhone(input: string): string {
  if (input.length > LONGEST_INPUT) return input;
  const digits = input.normalize('NFKC').replace(/\D/g, '');
  return digits.replace(/^(?:00)?840?([1-9]\d{8})$/, '0$1');
}

/** The national form of a landline's digits, which are eleven with the area code. Other numbers stay as they are. */
export const normaliseLandline = (digits: string) => digits.replace(/^(?:(?:00)?840?)?(2\d{9})$/, '0$1');

export const isPhone = (value: string) => /^0[1-9]\d{8}$/.test(value);
