import type { Struct } from 'superstruct';
import { callsOf, type ListedCall } from '../../src/contract/calls';
import { IDEMPOTENCY_HEADER } from '../../src/contract/envelope';
import { eventsOf } from '../../src/contract/events';
import { overrideOf, ownPath } from '../../src/contract/overrides';
import type { Settings } from '../../src/contract/settings';
import { CREDENTIALS, SECURITY_SCHEMES } from './callers';
import { jsonSchema, type Schema } from './json-schema';
import { answerBody, isRequired, membersOf } from './shapes';

const ref = (name: string) => ({ $ref: `#/components/schemas/${name}` });
const json = (schema: object) => ({ 'application/json': { schema } });
const anyOf = (schemas: object[]) => (schemas.length === 1 ? (schemas[0] ?? {}) : { anyOf: schemas });
const parameter = (place: string, name: string, required: boolean, schema: object = { type: 'string' }) => ({
  in: place,
  name,
  required,
  schema,
});

const REFUSAL = {
  description:
    'The customer reads `msg`. With the status 1001 or 1003, or the statusCode 10403, a token is renewed.',
  type: 'object',
  properties: {
    status: { type: 'integer', not: { const: 1 } },
    statusCode: { type: 'integer' },
    msg: { type: 'string' },
    detail: {},
  },
  required: ['status'],
};

/** A call's whole request body and whole answer, under the operator's names. */
export function bodiesOf({ call }: ListedCall, settings: Settings): Record<'request' | 'answer', Schema> {
  const override = overrideOf(call, settings);
  const data = jsonSchema(call.request, override?.request);
  const properties = { type_request: { enum: [call.event] }, data };
  return {
    request: call.event ? { type: ['object'], properties, required: ['type_request', 'data'] } : data,
    answer: jsonSchema(answerBody(call), override?.answer),
  };
}

/** The calls of one path are one operation, told apart by their `type_request`. */
function operationOf(path: string, first: ListedCall, all: ListedCall[]) {
  const { method, form, file, caller, request } = first.call;
  const body = anyOf(all.map(({ name }) => ref(`${name}.request`)));
  const keyed = all.some(({ call }) => call.writes && ['customer', 'operator'].includes(call.caller));
  const credentials = CREDENTIALS[caller];
  return {
    operationId: first.name,
    tags: [...new Set(all.map(({ area }) => area))],
    description: all
      .map(
        ({ name, call }) => `- ${call.event ? `\`${call.event}\`` : name}: lets the caller ${call.purpose}.`,
      )
      .join('\n'),
    security: credentials.length ? [Object.fromEntries(credentials.map((scheme) => [scheme, []]))] : [],
    parameters: [
      ...Array.from(path.matchAll(/{(\w+)}/g), ([, name = '']) => parameter('path', name, true)),
      ...(method === 'GET' ? membersOf(request) : []).map(([name, field]) =>
        parameter('query', name, isRequired(field), jsonSchema(field)),
      ),
      ...(keyed ? [parameter('header', IDEMPOTENCY_HEADER, false)] : []),
    ],
    ...(method !== 'GET' && {
      requestBody: {
        required: true,
        content: form ? { 'multipart/form-data': { schema: body } } : json(body),
      },
    }),
    responses: {
      200: file
        ? { description: 'The file.', content: { [file]: {} } }
        : {
            description: 'A success, or a refusal.',
            content: json(anyOf([...all.map(({ name }) => ref(`${name}.answer`)), ref('Refusal')])),
          },
      default: {
        description: 'A malformed request, a refused credential or a fault.',
        content: json(ref('Refusal')),
      },
    },
  };
}

export const eventBody = (name: string, data: Struct): Schema => ({
  type: ['object'],
  properties: {
    type: { enum: [name] },
    sandbox: { type: ['boolean'] },
    timestamp: { type: ['string'] },
    data: jsonSchema(data),
  },
  required: ['type', 'timestamp', 'data'],
});

const webhooks = (settings: Settings) =>
  eventsOf(settings).map(([name, { purpose, data }]): [string, object] => [
    name,
    {
      post: {
        summary: purpose,
        description: 'A sandbox, where no real money moves, adds `"sandbox": true`.',
        parameters: ['webhook-id', 'webhook-timestamp', 'webhook-signature'].map((key) =>
          parameter('header', key, true),
        ),
        requestBody: { required: true, content: json(eventBody(name, data as Struct)) },
        responses: {
          '2XX': { description: 'Taken.' },
          '410': { description: 'Gone. No event is sent until staff retry this one, or EVENTS_URL changes.' },
          default: { description: 'Tried again, and no sooner than Retry-After says.' },
        },
      },
    },
  ]);

/** OpenAPI 3.1 for the table of calls. */
export function describeApi(
  settings: Settings,
  version: string,
  listed = callsOf(settings).filter(({ call }) => !call.sandbox),
) {
  const paths: Record<string, Record<string, object>> = {};
  const places = new Map(
    listed.map(({ call }) => [call, `${call.method ?? 'POST'} ${ownPath(call, settings)}`]),
  );
  for (const entry of listed.filter(({ call }) => !call.variant || overrideOf(call, settings)?.path)) {
    const path = ownPath(entry.call, settings).replace(/:(\w+)/g, '{$1}');
    const sharing = listed.filter((other) => places.get(other.call) === places.get(entry.call));
    (paths[path] ??= {})[entry.call.method ? 'get' : 'post'] ??= operationOf(path, entry, sharing);
  }
  const schemas = listed.flatMap((entry) =>
    Object.entries(bodiesOf(entry, settings)).map(([part, schema]): [string, object] => [
      `${entry.name}.${part}`,
      { description: `Lets the caller ${entry.call.purpose}.`, ...schema },
    ]),
  );
  return {
    openapi: '3.1.0',
    info: {
      title: `${settings.brand.provider} web view API`,
      version,
      description:
        'The pages also ignore unknown fields, and read a number sent as text and a flag sent as 0 or 1.',
    },
    servers: Object.entries(settings.environments).map(([description, { api }]) => ({
      url: api || '/',
      description,
    })),
    paths,
    webhooks: Object.fromEntries(webhooks(settings)),
    components: {
      securitySchemes: SECURITY_SCHEMES,
      schemas: { Refusal: REFUSAL, ...Object.fromEntries(schemas) },
    },
  };
}
