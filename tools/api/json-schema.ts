import type { Struct } from 'superstruct';
import type { Renames } from '../../src/contract/settings';
import { accepts, isRequired, itemOf, membersOf } from './shapes';

export interface Schema {
  type?: string[];
  enum?: unknown[];
  minLength?: number;
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
}

const PLAIN = ['string', 'number', 'integer', 'boolean'];

function kindOf(shape: Struct, renames: Renames, at: string): Schema {
  if (shape.type === 'string' && !accepts(shape, '')) return { type: ['string'], minLength: 1 };
  if (PLAIN.includes(shape.type)) return { type: [shape.type] };
  if (shape.type === 'enums') return { enum: Object.values(shape.schema as object) };
  if (shape.type === 'literal') return { enum: [shape.schema] };
  if (shape.type === 'text or number') return { type: ['string', 'number'] };
  if (shape.type === 'record') return { type: ['object'] };
  if (shape.type === 'array') {
    const item = itemOf(shape);
    return { type: ['array'], items: item ? jsonSchema(item, renames, at) : {} };
  }
  if (shape.type !== 'type' && shape.type !== 'object') return {};
  const members = membersOf(shape).map(([ours, member]) => ({
    name: renames[at + ours] ?? ours,
    ours,
    member,
  }));
  return {
    type: ['object'],
    properties: Object.fromEntries(
      members.map(({ name, ours, member }) => [name, jsonSchema(member, renames, `${at}${ours}.`)]),
    ),
    required: members.filter(({ member }) => isRequired(member)).map(({ name }) => name),
  };
}

/** JSON Schema 2020-12 for a shape, under the operator's names. */
export function jsonSchema(shape: Struct, renames: Renames = {}, at = ''): Schema {
  const schema = kindOf(shape, renames, at);
  if (accepts(shape, null)) {
    schema.type?.push('null');
    schema.enum?.push(null);
  }
  return schema;
}
