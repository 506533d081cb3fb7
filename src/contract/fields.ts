// Readers for other people's answers: unknown fields, null for an optional field and a number sent as text
// all pass. They coerce, so read with `create`, not `is` or `assert`.
// A field that decides what a customer is told must be there: its absence is a fault, never a "no".
import { array, boolean, define, number, optional, refine, string, Struct } from 'superstruct';

const LONGEST_NUMBER = 32;

/** Reads `150000`, `"150000"`, `"150.000"` and `"150,000đ"` alike. Anything else is undefined. */
export function readNumber(value: unknown): number | undefined {
  if (typeof value === 'number') return isFinite(value) ? value : undefined;
  if (typeof value !== 'string' || value.length > LONGEST_NUMBER) return undefined;
  const bare = value.replace(/\s|đ|₫|vnd/gi, '');
  if (/^-?[1-9]\d{0,2}([.,])\d{3}(\1\d{3})*$/.test(bare)) return Number(bare.replace(/[.,]/g, ''));
  return /^-?\d+(\.\d+)?$/.test(bare) ? Number(bare) : undefined;
}

const withCoercer = <T, S>(struct: Struct<T, S>, coercer: Struct['coercer']) =>
  new Struct<T, S>(Object.assign({}, struct, { coercer }));

/**
 * superstruct's `coerce` without its condition. Testing that is a validation of its own, which builds an error for each
 * value that needs no coercion, and so takes most of the time of reading an answer.
 */
const reading = <T, S>(struct: Struct<T, S>, read: (value: unknown) => unknown) =>
  withCoercer(struct, (value, context) => struct.coercer(read(value), context));

/** Missing text reads as ''. */
export const text = reading(string(), (value) => (typeof value === 'number' ? String(value) : (value ?? '')));

/** An id or a code, which cannot be blank. */
export const requiredText = refine(text, 'required', (value) => value !== '');

/** Read in any letter case, and given in capitals. */
export const anyCase = reading(text, (value) =>
  typeof value === 'string' ? value.trim().toUpperCase() : value,
);

export const status = refine(anyCase, 'required', (value) => value !== '');

/** An id, a count or an amount. It must be there. */
export const numeric = reading(number(), (value) => readNumber(value) ?? value);

export const numericId = refine(numeric, 'id', Number.isSafeInteger);

/** As it was sent, for a value that is only passed on. */
export const textOrNumber = define<string | number>(
  'text or number',
  (value) => typeof value === 'string' || typeof value === 'number',
);

const spelling = (value: unknown) => (typeof value === 'string' ? value : JSON.stringify(value) || '');

/** True for `true`, `1` and their text forms. Anything else, or nothing, is false. */
export const flag = reading(boolean(), (value) => /^(1|true)$/i.test(spelling(value)));

/** It must say yes or no. */
export const requiredFlag = reading(boolean(), (value) =>
  /^([01]|true|false)$/i.test(spelling(value)) ? flag.create(value) : value,
);

/** `struct`, with the values that `isAbsent` picks read as undefined instead of coerced. */
const skipping = <T, S>(struct: Struct<T, S>, isAbsent: (value: unknown) => boolean) =>
  withCoercer(struct, (value, context) => (isAbsent(value) ? undefined : struct.coercer(value, context)));

/** Missing, null and '' all read as undefined. */
export const maybe = <T, S>(struct: Struct<T, S>) =>
  skipping(optional(struct), (value) => value == null || value === '');

/** It may be null or empty, but not left out. */
export const present = <T, S>(struct: Struct<T, S>) => skipping(struct, (value) => value === undefined);

/** A missing list reads as empty. */
export const optionalList = <T, S>(item: Struct<T, S>) => reading(array(item), (value) => value ?? []);

/** `null` is an empty list, and no list at all is a fault. */
export const list = <T, S>(item: Struct<T, S>) => present(optionalList(item));
