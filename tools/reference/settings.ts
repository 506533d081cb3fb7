import { VARIABLE_GROUPS, type Variable } from '../../server/platform/environment';
import { defaultSettings } from '../../src/contract/default-settings';
import { isRecord } from '../../src/contract/json';
import { ListOf, Rule, SHAPE, type Setting, type Shape } from '../settings/rules';
import { code, table } from './markdown';

function allowedIn(setting: Setting): string {
  if (setting instanceof Rule) return setting.wanted;
  return `a list${setting.most < Infinity ? ` of up to ${setting.most}` : ''}, each ${setting.item.wanted}`;
}

function settingRows(shape: Shape, standard: unknown, path: string[]): string[][] {
  if (shape instanceof Rule || shape instanceof ListOf) {
    const setting = shape as Setting;
    const shown = standard === undefined || standard === '' ? '' : code(JSON.stringify(standard));
    return [[code(path.join('.')), setting.purpose, shown, allowedIn(setting)]];
  }
  return Object.entries(shape).flatMap(([key, inner]) =>
    settingRows(inner, isRecord(standard) ? standard[key] : undefined, [...path, key]),
  );
}

const variableRow = ([name, variable]: [string, Variable]) => [
  code(name) + (variable.rotates ? `, ${code(`${name}_PREVIOUS`)}` : ''),
  variable.purpose,
  [code(variable.default), variable.sandbox && `${code(variable.sandbox)} in a sandbox`]
    .filter(Boolean)
    .join('; '),
];

/** The text of `docs/reference/settings.md`. */
export function settingsReference(): string {
  const { menu, ...others } = SHAPE;
  const menuRows = Object.entries(menu).map(([id, { purpose }]) => [code(`menu.${id}`), purpose]);
  const groups = Object.entries(VARIABLE_GROUPS).map(
    ([title, group]) =>
      `### ${title}\n\n${table(['Variable', 'Meaning', 'Default'], Object.entries(group).map(variableRow))}`,
  );
  return `# Every setting

Generated from \`tools/settings/rules.ts\` and \`server/platform/environment.ts\` by \`npx vitest run tests/docs --update\`. [Settings](../settings.md) explains how to use them.

## The settings file

A dot stands for nesting, so \`brand.provider\` is written as \`{"brand": {"provider": "MyTel"}}\`.

${table(['Key', 'Meaning', 'Default', 'Must be'], settingRows(others, defaultSettings, []))}

### The side menu

Give an entry a path or a full address to send it elsewhere, or \`false\` to hide it.

${table(['Key', 'Leads to'], menuRows)}

## The environment

A variable that is empty counts as not set. One whose name ends in \`_PREVIOUS\` holds a second value while you [rotate a key](../keys.md#rotating-a-key).

${groups.join('\n\n')}
`;
}
