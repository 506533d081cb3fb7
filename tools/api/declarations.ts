import { Struct } from 'superstruct';
import { catalogue } from '../../src/contract/bridge/catalogue';
import { callsOf } from '../../src/contract/calls';
import { eventsOf } from '../../src/contract/events';
import type { Settings } from '../../src/contract/settings';
import { jsonSchema, type Schema } from './json-schema';
import { bodiesOf, eventBody } from './openapi';

function typeOf({ type, enum: values, items = {}, properties, required = [] }: Schema): string {
  if (values) return values.map((value) => JSON.stringify(value)).join(' | ');
  const members = Object.entries(properties ?? {}).map(
    ([name, member]) => `${JSON.stringify(name)}${required.includes(name) ? '' : '?'}: ${typeOf(member)}`,
  );
  const spelt: Partial<Record<string, string>> = {
    integer: 'number',
    array: type?.includes('array') ? `Array<${typeOf(items)}>` : '',
    object: members.length ? `{ ${members.join('; ')} }` : 'Record<string, unknown>',
  };
  return type?.map((kind) => spelt[kind] ?? kind).join(' | ') ?? 'unknown';
}

const typeOfShape = (shape: unknown) =>
  shape instanceof Struct ? typeOf(jsonSchema(shape as Struct)) : 'undefined';

const table = (name: string, about: string, rows: [key: string, purpose: string, type: string][]) =>
  [
    `/** ${about} */`,
    `export interface ${name} {`,
    ...rows.map(([key, purpose, type]) => `  /** ${purpose} */\n  '${key}': ${type};`),
    '}',
  ].join('\n');

/** The contract as one TypeScript declaration file that imports nothing. */
export const declarations = (settings: Settings) =>
  [
    table(
      'Calls',
      'The whole body of each request, and of its success.',
      callsOf(settings).map((listed) => {
        const { request, answer } = bodiesOf(listed, settings);
        return [
          listed.name,
          listed.call.purpose,
          `{ request: ${typeOf(request)}; answer: ${typeOf(answer)} }`,
        ];
      }),
    ),
    table(
      'Messages',
      'What the pages send to the host app, and its reply.',
      catalogue.map(({ type, purpose, params, reply }) => [
        type,
        purpose,
        `{ params: ${typeOfShape(params)}; reply: ${typeOfShape(reply?.shape)} }`,
      ]),
    ),
    table(
      'Events',
      'What the server sends to EVENTS_URL.',
      eventsOf(settings).map(([name, { purpose, data }]) => [
        name,
        purpose,
        typeOf(eventBody(name, data as Struct)),
      ]),
    ),
  ].join('\n\n');
