import type { Struct } from 'superstruct';
import { calls, type ListedCall } from '../../src/contract/calls';
import { EVENTS } from '../../src/contract/events';
import { isRequired, itemOf, membersOf } from '../api/shapes';
import { code, table } from './markdown';

const GENERATED = 'Generated from `src/contract/` by `npx vitest run tests/docs --update`.';

/** `{a, b?}` and `[…]`. A plain value is written as nothing. */
function outline(shape: Struct): string {
  const item = itemOf(shape);
  if (item) return `[${outline(item)}]`;
  if (shape.type === 'enums') return Object.values(shape.schema as object).join(' / ');
  const members = membersOf(shape).map(([name, member]) =>
    [name + (isRequired(member) ? '' : '?'), outline(member)].filter(Boolean).join(': '),
  );
  return members.length ? `{${members.join(', ')}}` : '';
}

function cellsOf({ name, call }: ListedCall): string[] {
  const marks = (['writes', 'optional', 'form', 'sandbox'] as const).filter((mark) => call[mark]);
  return [
    `${code(name)}: ${call.purpose}`,
    [code(`${call.method ? 'GET ' : ''}${call.path}`), code(call.event)].filter(Boolean).join(', '),
    [call.caller, ...marks].join('; '),
    code(outline(call.request)),
    call.file ?? (call.bare ? 'The body: ' : '') + code(outline(call.answer)),
  ];
}

const areaTable = (area: string) =>
  `## ${area}\n\n${table(
    ['Call', 'Path, `type_request`', 'Caller', 'Request', '`detail`'],
    calls.filter((listed) => listed.area === area).map(cellsOf),
  )}`;

/** The text of `docs/reference/calls.md`. */
export const callsReference = () => `# Calls

${GENERATED} [API](../api.md) has the conventions, and \`telco-webview openapi\` each field's type.

A field with \`?\` may be left out. The pages work without an \`optional\` call, a \`form\` is multipart, and a \`sandbox\` call does not exist in production.

${[...new Set(calls.map(({ area }) => area))].map(areaTable).join('\n\n')}
`;

/** The text of `docs/reference/events.md`. */
export const eventsReference = () => `# Event types

${GENERATED} [Events and mail](../events.md) explains their delivery.

${table(
  ['Type', 'Meaning', '`data`'],
  Object.entries(EVENTS).map(([name, { purpose, data }]) => [
    code(name),
    purpose,
    code(outline(data as Struct)),
  ]),
)}
`;
