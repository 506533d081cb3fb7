// Readers for other people's answers: unknown fields, null for an optional field and a number sent as text
// all pass. They coerce, so read with `create`, not `is` or `assert`.
import { array, boolean, coerce, number, optional, string, unknown, type Struct } from 'superstruct';

const LONGEST_NUMBER = 32;

/** Reads `150000`, `"150000"`, `"150.000"` and `"150,000đ"` alike. Anything else is undefined. */
export function readNumber(value: unknown): number | undefined {
  if (typeof value === 'number') return isFinite(value) ? value : undefined;
  if (typeof value !== 'string' || value.length > LONGEST_NUMBER) return undefined;
  const bare = value.replace(/\s|đ|₫|vnd/gi, '');
  if (/^-?[1-9]\d{0,2}([.,])\d{3}(\1\d{3})*$/.test(bare)) return Number(bare.replace(/[.,]/g, ''));
  return /^-?\d+(\.\d+)?$/.test(bare) ? Number(bare) : undefined;
}

/** Missing text reads as ''. */
export const text = coerce(string(), unknown(), (value) =>
  typeof value === 'number' ? String(value) : (value ?? ''),
);

/** An id, a count or an amount. It must be there. */
export const numeric = coerce(number(), string(), readNumber);

/** True for `true`, `1` and their text forms. */
export const flag = coerce(boolean(), unknown(), (value) =>
  /^(1|true)$/.test(text.is(value) ? value : JSON.stringify(value) || ''),
);

/** Missing, null and '' all read as undefined. */
export const maybe = <T, S>(struct: Struct<T, S>) =>
  coerce(optional(struct), unknown(), (value) =>
    value == null || value === '' ? undefined : struct.create(value),
  );

/** A missing list reads as empty. */
export const list = <T, S>(item: Struct<T, S>) => coerce(array(item), unknown(), (value) => value ?? []);
