import * as calls from '../../../src/contract/care';
import { formatDate } from '../../../src/contract/rules/dates';
import type { Feature } from '../../platform/feature';
import { refusal } from '../../platform/http/answers';
import { pageOf } from '../../platform/http/paging';
import { read } from '../../platform/http/read';
import type { Call } from '../../platform/http/route';
import { importArticles } from './import-articles';

const published = ({ db, now }: Call) =>
  db
    .selectFrom('articles')
    .select(['id', 'title', 'summary', 'published_at'])
    .where('published_at', '<=', now);

const dated = <Row extends { published_at: number }>(row: Row) => ({
  ...row,
  published_at: formatDate(row.published_at),
});

const getList = read(calls.listArticles, async (data, call) => {
  const { rows, hasMore } = await pageOf(published(call).orderBy('published_at', 'desc').orderBy('id'), data);
  return { items: rows.map(dated), has_more: hasMore };
});

const getArticle = read(calls.getArticle, async ({ id }, call) => {
  const article = await published(call).select('content').where('id', '=', id).executeTakeFirst();
  if (!article) throw refusal('Bài viết không tồn tại hoặc đã được gỡ.');
  return dated(article);
});

export const feature: Feature = {
  handlers: [getList, getArticle],
  importers: { articles: importArticles },
};
