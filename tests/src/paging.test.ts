import { screen } from '@testing-library/preact';
import { expect, test } from 'vitest';
import { inTurn, ok, silence, slowly, unreachable } from '../support/fake-api';
import { openPage, pass, tap } from '../support/open-page';

const page = (ids, has_more) => ok({ items: ids.map((id) => ({ id, title: id })), has_more });
const titles = () => [...document.querySelectorAll('main h2')].map((title) => title.textContent);

test('a later page that fails keeps the list, and one that overlaps repeats nothing', async () => {
  const get_list = inTurn(page(['a', 'b'], true), unreachable, page(['b', 'c'], false));
  const { api } = await openPage({ path: '/blog/blog-content', answers: { get_list } });
  await tap('Xem thêm');
  expect(titles()).toEqual(['a', 'b']);
  await tap('Thử lại');
  expect([titles(), screen.queryByText('Xem thêm')]).toEqual([['a', 'b', 'c'], null]);
  expect(api.named('get_list').map(({ data }) => data.page)).toEqual([1, 2, 2]);
});

test('a first page that fails can be loaded again, and an empty one says so', async () => {
  await openPage({ path: '/blog/blog-content', answers: { get_list: inTurn(unreachable, page([], false)) } });
  await tap('Đóng');
  await tap('Tải lại');
  expect(titles()).toEqual(['Chưa có bài viết nào']);
});

test('back shows a list at once as it was left, loads its pages again, and goes on from there', async () => {
  const pages = [page(['a'], true), page(['b'], true), page(['c'], false)];
  const answers = { get_list: ({ data }) => pages[data.page - 1], get: silence };
  const { api } = await openPage({ path: '/blog/blog-content', answers });
  await tap('Xem thêm');
  await tap(/^b/, 'link');
  api.answers.get_list = ({ data }) => slowly(pages[data.page - 1])();
  pages[0] = page(['z', 'a'], true);
  await tap('Quay lại');
  await pass(100);
  expect(titles()).toEqual(['a', 'b']);
  await pass(1000);
  await tap('Xem thêm');
  await pass(1000);
  expect(titles()).toEqual(['z', 'a', 'b', 'c']);
});
