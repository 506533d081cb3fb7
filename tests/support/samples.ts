// Answers made from a shape, and the same answers with one field broken.
import { fieldsWithin, isRequired, itemOf, membersOf } from '../../tools/api/shapes';

export function sampleOf(shape) {
  if (itemOf(shape)) return [sampleOf(itemOf(shape))];
  if (shape.type === 'type')
    return Object.fromEntries(membersOf(shape).map(([name, member]) => [name, sampleOf(member)]));
  if (shape.type === 'enums') return Object.values(shape.schema)[0];
  return { number: 1, integer: 1, boolean: true, array: [], record: {} }[shape.type] ?? 'x';
}

export const requiredFields = (shape) =>
  fieldsWithin(shape)
    .filter(([, field]) => isRequired(field))
    .map(([path]) => path);

/** A copy in which the field at this dotted path has another name, in every item of a list. */
export function misnamed(value, path) {
  if (Array.isArray(value)) return value.map((item) => misnamed(item, path));
  const [name, ...rest] = path.split('.');
  if (typeof value !== 'object' || value === null || !(name in value)) return value;
  const { [name]: inner, ...others } = value;
  return rest.length
    ? { ...others, [name]: misnamed(inner, rest.join('.')) }
    : { ...others, [`${name}_x`]: inner };
}
