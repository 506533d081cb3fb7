import type { StructError } from 'superstruct';

/** Undefined for what is not JSON. */
export function parseJson(json: string | undefined): unknown {
  try {
    return JSON.parse(json ?? '');
  } catch {
    return undefined;
  }
}

export interface Shape<T> {
  create(value: unknown): T;
}

/** Undefined for what does not fit the shape. */
export function readAs<T>(shape: Shape<T>, value: unknown): T | undefined {
  try {
    return shape.create(value);
  } catch {
    return undefined;
  }
}

/** Names the field that a shape refused, and never its value. `within` is where the shape's own value stands. */
export function describeMismatch(error: unknown, ...within: string[]): string {
  // Not `instanceof`, which would bring superstruct into each page's first script.
  const failure =
    isRecord(error) && error.name === 'StructError' ? (error as Partial<StructError>) : undefined;
  const field = within.concat(failure?.path ?? []).join('.') || 'the body';
  return `${field} is ${failure?.value == null || failure.value === '' ? 'missing' : 'not what was expected'}`;
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
