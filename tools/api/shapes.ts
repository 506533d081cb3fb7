// Reads a superstruct shape. What may be left out or null is found by trying it, so it is what the pages really do.
import { type, validate, type Struct } from 'superstruct';
import type { ApiCall } from '../../src/contract/call';
import { numeric, text } from '../../src/contract/fields';

export const accepts = (shape: Struct, value: unknown) => !validate(value, shape, { coerce: true })[0];

export const isRequired = (shape: Struct) => !accepts(shape, undefined);

export const membersOf = (shape: Struct) =>
  shape.type === 'type' || shape.type === 'object'
    ? Object.entries(shape.schema as Record<string, Struct>)
    : [];

export const itemOf = (shape: Struct) =>
  shape.type === 'array' ? (shape.schema as Struct | undefined) : undefined;

/** The whole body of a call's success. */
export const answerBody = ({ bare, answer }: ApiCall) =>
  bare ? answer : (type({ status: numeric, msg: text, detail: answer }) as Struct);

/** Every field within, by its dotted path. A list adds no step to it. */
export function fieldsWithin(shape: Struct, at = ''): [string, Struct][] {
  const item = itemOf(shape);
  if (item) return fieldsWithin(item, at);
  return membersOf(shape).flatMap(([name, member]): [string, Struct][] => [
    [at + name, member],
    ...fieldsWithin(member, `${at}${name}.`),
  ]);
}
