import { expect, test } from 'vitest';
import { blogPath, notificationsPath } from '../support/paths';
import { useApi } from './harness';
import { loadFile } from './load-file';

const api = useApi();

test('an import replaces the blog, and an article waits for its day', async () => {
  const file =
    'article_id,title,published,content\ncu,Cũ,1/2/2020,"Một\r\n\r\nHai"\nmoi,Mới,2021-01-01,Ba\nsau,Sau,1/1/2099,Bốn';
  expect(await loadFile(api, 'articles', file)).toBe(
    'Imported articles: 3, removed: 3. Dates were read day first: "1/2/2020" is day 1 of month 2. If that is wrong, write them year first and import again.',
  );
  const customer = await api.signIn();
  const ask = (type, data) => customer.event(blogPath(api.settings), type, data);
  expect((await ask('get_list', { page_size: 1 })).detail).toMatchObject({
    items: [{ id: 'moi' }],
    has_more: true,
  });
  expect((await ask('get', { id: 'cu' })).detail).toMatchObject({
    content: 'Một\nHai',
    published_at: '01/02/2020',
  });
  expect((await ask('get', { id: 'sau' })).status).toBe(0);
  await expect(loadFile(api, 'articles', file.replace('moi', 'a/b'))).rejects.toThrow('row 3: article_id');
});

test('only the notifications that their customer has seen are marked read', async () => {
  const [customer, other] = [await api.signIn('collaborator'), await api.signIn()];
  const path = notificationsPath(api.settings);
  const pageOf = async (page) => (await customer.event(path, 'get_list', { page })).detail.items;
  const readStates = async (page) => [...new Set((await pageOf(page)).map(({ is_read }) => is_read))];
  const seen = await pageOf(1);
  await other.event(path, 'mark_read', { first_id: 0, last_id: 1e9 });
  await customer.event(path, 'mark_read', { first_id: seen.at(-1).id, last_id: seen[0].id });
  expect([await readStates(1), await readStates(2)]).toEqual([[true], [false]]);
});
