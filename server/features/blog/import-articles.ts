import { CellError, words, type Cell } from '../../platform/imports/cells';
import { day } from '../../platform/imports/date-cells';
import { target, type Importer } from '../../platform/imports/plan';
import { clearableColumn, column } from '../../platform/imports/columns';
import { readTable } from '../../platform/imports/table';

/** As much as the pages show. */
const LONGEST_CONTENT = 20_000;

const slug: Cell<string> = (text) => {
  if (/^[\w-]{1,100}$/.test(text)) return text;
  throw new CellError(
    'becomes part of an address, so it must be up to 100 plain letters, digits and hyphens',
  );
};

const lines: Cell<string> = (text) => {
  if (text.length > LONGEST_CONTENT) throw new CellError(`is longer than ${LONGEST_CONTENT} characters`);
  return text
    .split(/[\r\n]+/)
    .map(words(LONGEST_CONTENT))
    .filter(Boolean)
    .join('\n');
};

const COLUMNS = {
  article_id: column(slug, 'mã bài viết'),
  title: column(words(), 'tiêu đề'),
  published: column(day, 'ngày đăng'),
  content: column(lines, 'nội dung'),
  summary: clearableColumn(words(500), 'tóm tắt'),
};

const ARTICLES = target('articles', 'id');

export const importArticles: Importer = {
  summary: 'The whole blog. An article left out is removed.',
  async plan(plan) {
    let count = 0;
    for await (const rows of readTable(plan, COLUMNS)) {
      const articles = rows.map(({ place, article_id: id, title, published, content, summary }) => {
        plan.problems.requireFirst(place, `article ${id}`);
        return { place, id, title, summary, content, published_at: published };
      });
      await plan.put(ARTICLES, articles, { summary: '' });
      count += rows.length;
    }
    const removed = await plan.withdraw(ARTICLES, ({ id }) => !plan.problems.cameUp(`article ${String(id)}`));
    return `Imported articles: ${count}, removed: ${removed}.`;
  },
};
