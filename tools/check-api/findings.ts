// Judges an answer by its shape. It names fields and kinds of value, never a value: those are the customer's.
import type { Struct } from 'superstruct';
import { isRecord } from '../../src/contract/json';
import type { Renames } from '../../src/contract/settings';
import { accepts, itemOf, membersOf } from '../api/shapes';

export interface Finding {
  /** As the operator's API spells it. */
  field: string;
  expected: string;
  came: string;
}

const EXPECTED: Partial<Record<string, string>> = {
  string: 'text',
  number: 'a number',
  integer: 'a whole number',
  boolean: 'true, false, 1 or 0',
  array: 'a list, or null',
  type: 'an object',
  union: 'text or a number',
};

function kindOf(value: unknown): string {
  if (value === undefined) return 'nothing';
  if (value === null) return 'null';
  if (value === '') return 'empty text';
  return Array.isArray(value) ? 'a list' : (EXPECTED[isRecord(value) ? 'type' : typeof value] ?? '');
}

const MOST_NEIGHBOURS = 8;

/** The fields of an object that no page reads: a missing one is usually among them, under another name. */
function strangers(value: Record<string, unknown>, shape: Struct): string {
  const known = membersOf(shape).map(([name]) => name);
  const names = Object.keys(value).filter(
    (name) => !known.includes(name) && /^[a-z_][\w-]{0,40}$/i.test(name),
  );
  return names.length ? `; unread beside it: ${names.slice(0, MOST_NEIGHBOURS).join(', ')}` : '';
}

function walk(shape: Struct, value: unknown, ours: string, theirs: string, renames: Renames): Finding[] {
  const item = itemOf(shape);
  if (item && Array.isArray(value))
    return value.flatMap((inner) => walk(item, inner, ours, `${theirs}[]`, renames));
  if (shape.type === 'type' && isRecord(value)) {
    return membersOf(shape).flatMap(([name, member]) => {
      const field = [theirs, renames[ours + name] ?? name].filter(Boolean).join('.');
      return walk(member, value[name], `${ours}${name}.`, field, renames).map((found) =>
        value[name] === undefined ? { ...found, came: found.came + strangers(value, shape) } : found,
      );
    });
  }
  if (accepts(shape, value)) return [];
  const expected =
    shape.type === 'enums'
      ? `one of ${Object.values(shape.schema as object).join(', ')}`
      : EXPECTED[shape.type];
  return [{ field: theirs || 'the body', expected: expected ?? shape.type, came: kindOf(value) }];
}

/** Every field of `body`, which has our names already, that the pages would refuse. Each is named once. */
export function findingsIn(shape: Struct, body: unknown, renames: Renames = {}): Finding[] {
  return [...new Map(walk(shape, body, '', '', renames).map((found) => [found.field, found])).values()];
}

/** Lists that came empty, so that nothing is known of their items. */
export function emptyLists(shape: Struct, value: unknown, at = ''): string[] {
  const item = itemOf(shape);
  if (item && membersOf(item).length) return Array.isArray(value) && value.length ? [] : [at];
  if (!isRecord(value)) return [];
  return membersOf(shape).flatMap(([name, member]) =>
    emptyLists(member, value[name], at ? `${at}.${name}` : name),
  );
}
