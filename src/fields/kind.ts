import { namingStray, tidy } from '../contract/rules/words';

/** A type of field. It judges values, never keys: Android reports every key as 229, and Telex spells with repeats. */
export interface FieldKind {
  /** Applied to whatever is typed or pasted, once any composition has ended. It drops only what cannot matter. */
  filter: (value: string) => string;
  /** The value as it is judged and sent. */
  clean: (value: string) => string;
  isValid: (clean: string) => boolean;
  /** Finds the character that makes a value invalid, for the message to name. */
  stray?: RegExp;
  /** In characters. A longer value is refused, never cut. */
  limit: number;
  missing: string;
  invalid: string;
  type?: 'text' | 'tel' | 'email' | 'search';
  autoComplete?: string;
  multiline?: boolean;
}

/** No field keeps more than this, whatever is pasted; it is far above every limit, so what is cut stays refused. */
export const LONGEST_VALUE = 5_000;

/** The message for a value, or undefined when it is fine. Whitespace alone counts as missing. */
export function problemWith(kind: FieldKind, value: string, required = false): string | undefined {
  const clean = value.length > LONGEST_VALUE ? value : kind.clean(value);
  const isLong = clean.length > kind.limit;
  if (isLong && kind.type !== 'tel') return `Vui lòng nhập tối đa ${kind.limit} ký tự`;
  if (!tidy(clean)) return required ? kind.missing : undefined;
  return isLong || !kind.isValid(clean) ? namingStray(kind.invalid, clean, kind.stray) : undefined;
}
