// The setting `calls`, which is checked against the table of calls.
import type { Struct } from 'superstruct';
import type { ApiCall } from '../../src/contract/call';
import { calls, findCall } from '../../src/contract/calls';
import { isRecord } from '../../src/contract/json';
import { PaymentPayload } from '../../src/contract/payment';
import type { CallOverride, Renames } from '../../src/contract/settings';
import { answerBody, fieldsWithin } from '../api/shapes';

const PATH = /^(\/[\w-][\w.-]*)+\/?$/;
const FIELD = /^(?!__proto__$)[\w$-]{1,100}$/;

function checkRenames(given: unknown, fields: string[], at: string, problems: string[]): Renames | undefined {
  if (given === undefined) return undefined;
  if (!isRecord(given)) return void problems.push(`${at} must be an object in { }, from our names to yours.`);
  const places = new Set<string>();
  for (const [field, name] of Object.entries(given)) {
    const place = field.replace(/[^.]*$/, () => String(name));
    if (!fields.includes(field)) {
      problems.push(`${at} cannot rename "${field}". The fields here are: ${fields.join(', ') || 'none'}.`);
    } else if (typeof name !== 'string' || !FIELD.test(name)) {
      problems.push(`${at} must give "${field}" one name without dots, such as "payment_status".`);
    } else if (places.has(place)) problems.push(`${at} gives two fields the name "${name}".`);
    places.add(place);
  }
  return given as Renames;
}

const namesWithin = (shape: Struct) => fieldsWithin(shape).map(([field]) => field);

function checkOverride(
  call: ApiCall,
  given: Record<string, unknown>,
  at: string,
  problems: string[],
): CallOverride {
  const { path, request, answer, ...rest } = given;
  for (const key of Object.keys(rest))
    problems.push(`${at}.${key} is not a setting. The keys here are: path, request, answer.`);
  if (path !== undefined && (typeof path !== 'string' || !PATH.test(path))) {
    problems.push(`${at}.path must be a path on the API's origin, such as "/v2/orders".`);
  }
  // A payment's payload goes to the host app as it came.
  const answerFields = namesWithin(answerBody(call)).filter(
    (field) => call.answer !== (PaymentPayload as Struct) || !field.startsWith('detail.'),
  );
  return {
    of: { path: call.path, event: call.event },
    path: path as string | undefined,
    request: checkRenames(request, namesWithin(call.request), `${at}.request`, problems),
    answer: checkRenames(answer, answerFields, `${at}.answer`, problems),
  };
}

/** Every mistake is added to `problems`. Undefined where no call differs, so that the pages carry nothing. */
export function checkCalls(given: Record<string, unknown>, problems: string[]): CallOverride[] | undefined {
  const overrides: CallOverride[] = [];
  for (const [name, value] of Object.entries(given)) {
    const [call, at] = [findCall(name), `calls["${name}"]`];
    if (!call) {
      const meant = calls.find((listed) => listed.call.event === name || listed.name.endsWith(`.${name}`));
      problems.push(
        `${at} is not a call. ${meant ? `Did you mean "${meant.name}"?` : 'See docs/reference/calls.md.'}`,
      );
    } else if (call.form ?? call.method) {
      problems.push(`${at} is no JSON POST, so only the prefixes under api can move it.`);
    } else if (!isRecord(value)) problems.push(`${at} must be an object in { }.`);
    else if (overrides.some(({ of }) => of.path === call.path && of.event === call.event)) {
      problems.push(
        `${at} shares its path with another call named here. Give their differences under one of them.`,
      );
    } else overrides.push(checkOverride(call, value, at, problems));
  }
  return overrides.length ? overrides : undefined;
}
