import type { Struct } from 'superstruct';
import { fieldsOf, groups } from '../../src/contract/bridge/catalogue';
import { CALLBACKS, type AnyMessage } from '../../src/contract/bridge/message';

const code = (text: unknown) => `\`${String(text)}\``;
const duration = (ms: number) => (ms > 60_000 ? `${ms / 60_000} min` : `${ms / 1000} s`);

function kindOf(field: Struct): string {
  if (field.type === 'enums')
    return Object.values(field.schema as object)
      .map(code)
      .join(', ');
  if (field.type === 'type')
    return fieldsOf(field)
      .map(([name]) => `{${code(name)}}`)
      .join(', ');
  return field.type;
}

function parameter([name, field]: [string, Struct]): string {
  const notes = [field.is(undefined) && 'optional', field.type !== 'string' && kindOf(field)].filter(Boolean);
  return code(name) + (notes.length ? ` (${notes.join(': ')})` : '');
}

function row({ type, legacy, aliases = [], purpose, params, reply }: AnyMessage): string {
  const cells = [
    [code(type) + (legacy === type ? '' : ` (v1 ${code(legacy)})`), ...aliases.map(code)].join(', '),
    purpose,
    fieldsOf(params).map(parameter).join(', '),
    fieldsOf(reply?.shape)
      .map(([name]) => code(name))
      .join(', '),
    reply ? code(reply.callback) : '',
    reply ? duration(reply.limit) : '',
  ];
  return `| ${cells.join(' | ')} |`;
}

const table = (messages: AnyMessage[]) =>
  [
    '| Message | The host | Parameters | Reply | v1 callback | Limit |',
    '|---|---|---|---|---|---|',
    ...messages.map(row),
  ].join('\n');

/** The text of `docs/reference/bridge.md`. */
export const bridgeReference = () => `# Bridge messages

Generated from \`src/contract/bridge/\` by \`npx vitest run tests/docs --update\`. [Writing a host](../bridge.md) explains the wire.

Names in one row are aliases, and the pages send the first. A parameter is text unless its kind is given. A message with no limit expects no answer.

## Sent by any page

${table(groups.core)}

## Sent by some areas

${table(groups.handovers)}

## Sent by the test pages alone

${table(groups.extras)}

## Callbacks

The page defines these globals, and each takes the same envelope: ${CALLBACKS.map(code).join(', ')}.
`;
