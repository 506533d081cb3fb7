import { expect, it } from 'vitest';
import { VARIABLE_GROUPS } from '../../server/platform/environment';
import { settingsReference } from '../../tools/reference/settings';

it('keeps the reference of settings current', async () => {
  await expect(settingsReference()).toMatchFileSnapshot('../../docs/reference/settings.md');
});

const listed = Object.values(VARIABLE_GROUPS).flatMap((group) => Object.keys(group));
const sources = Object.values(
  import.meta.glob(['../../server/**/*.ts', '../../tools/cli/*.ts', '!**/environment.ts'], {
    eager: true,
    query: '?raw',
    import: 'default',
  }),
).join('\n');

// The compiler checks the names that are given to `readVariable`.
it('lists every variable that is read straight from the environment', () => {
  const read = Array.from(sources.matchAll(/(?<!meta\.)\benv\.([A-Z_]+)\b/g), ([, name]) => name);
  expect(read).toContain('CONFIG_FILE');
  expect(read.filter((name) => !listed.includes(name))).toEqual([]);
});

it('lists no variable that nothing reads', () => {
  expect(listed.filter((name) => !new RegExp(`'${name}'|env\\.${name}\\b`).test(sources))).toEqual([]);
});
