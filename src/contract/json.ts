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

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
