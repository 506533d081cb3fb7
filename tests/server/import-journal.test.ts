// An import is all or nothing, however large it is and wherever it breaks off.
import { expect, onTestFinished, test, vi } from 'vitest';
import { MINUTE } from '../../server/platform/clock';
import { importCollaborators } from '../../server/features/collaborator/import-collaborators';
import { storeChange } from '../../server/platform/imports/changes';
import { useApi } from './harness';
import { loadFile } from './load-file';

const api = useApi({ production: true });
const ROWS = 1200;

const fileOf = (prefix) =>
  ['customer_id,status', ...Array.from({ length: ROWS }, (_, index) => `${prefix}${index},active`)].join(
    '\n',
  );
const load = (text, more) => loadFile(api, 'collaborators', text, more);
const countOf = async (prefix) =>
  (await api.db.selectFrom('collaborators').selectAll().where('customer_id', 'like', `${prefix}%`).execute())
    .length;
const journal = async () => [
  ...(await api.db.selectFrom('imports').selectAll().execute()),
  ...(await api.db.selectFrom('import_changes').selectAll().execute()),
];
function later() {
  vi.setSystemTime(Date.now() + 2 * MINUTE);
  onTestFinished(() => void vi.useRealTimers());
}
const importerWith = (more) => ({
  importers: new Map([['collaborators', { ...importCollaborators, ...more }]]),
});

test('a mistake in the last row leaves nothing behind', async () => {
  await expect(load(`${fileOf('A')}\nA0,active`)).rejects.toThrow(
    `row ${ROWS + 2}: customer A0 is already in row 2`,
  );
  expect([await countOf('A'), await journal()]).toEqual([0, []]);
});

test('so does an import that is stopped', async () => {
  await expect(load(fileOf('B'), { stopping: AbortSignal.abort() })).rejects.toThrow('stopped');
  expect([await countOf('B'), await journal()]).toEqual([0, []]);
});

test('two at once take turns, and tell how far they are', async () => {
  const onProgress = vi.fn();
  await Promise.all([load(fileOf('C')), load(fileOf('D'), { onProgress })]);
  expect([await countOf('C'), await countOf('D'), await journal()]).toEqual([ROWS, ROWS, []]);
  expect(onProgress.mock.calls).toContainEqual(['checking', 0]);
  expect(onProgress.mock.lastCall).toEqual(['storing', 1]);
});

test('what one that hangs before its acceptance has planned is never seen, and is cleared away', async () => {
  let reached, resume;
  const hanging = new Promise((resolve) => (reached = resolve));
  async function plan(given) {
    await importCollaborators.plan(given);
    await new Promise((resolve) => reached((resume = resolve)));
    return '';
  }
  const loading = load(fileOf('E'), importerWith({ plan }));
  await hanging;
  await api.work('imports');
  expect([await countOf('E'), (await journal()).length]).toEqual([0, 4]);
  later();
  await api.work('imports');
  resume();
  await expect(loading).rejects.toThrow('taken to have been killed');
  expect([await countOf('E'), await journal()]).toEqual([0, []]);
});

test.each([
  ['the server', 'F', () => api.work('imports')],
  ['the next import', 'G', () => load('customer_id,status\nZ,active')],
])('one that breaks off after its acceptance is finished by %s', async (_who, prefix, finish) => {
  const store = vi.fn().mockImplementationOnce(storeChange).mockRejectedValue(new Error('disk full'));
  await expect(load(fileOf(prefix), importerWith({ store }))).rejects.toThrow(/was accepted.*disk full/);
  later();
  await finish();
  expect([await countOf(prefix), await journal()]).toEqual([ROWS, []]);
});

test('a whole list that is longer than a batch loses exactly what the file leaves out', async () => {
  const blog = (ids) =>
    ['article_id,title,published,content', ...ids.map((id) => `a${id},Bài,2020-01-01,Chữ`)].join('\n');
  const ids = Array.from({ length: ROWS }, (_, index) => index);
  await loadFile(api, 'articles', blog(ids));
  expect(await loadFile(api, 'articles', blog(ids.filter((id) => id % 3)))).toBe(
    'Imported articles: 800, removed: 400.',
  );
  const left = await api.db.selectFrom('articles').select('id').execute();
  expect(left.filter(({ id }) => id.slice(1) % 3)).toHaveLength(left.length);
  expect(left).toHaveLength(800);
});
