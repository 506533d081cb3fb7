import type { Importer } from '../../feature';
import { inBatches } from '../../import/batches';
import { CellError, words, type Cell } from '../../import/cells';
import { day } from '../../import/date-cells';
import { decodeText } from '../../import/decode-text';
import { column, optionalColumn, readTable } from '../../import/table';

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
  summary: optionalColumn(words(500), 'tóm tắt'),
};

export const importArticles: Importer = {
  summary: 'The whole blog. An article left out is removed.',
  async load(file, { db }) {
    const { rows, problems, note } = readTable(decodeText(file), COLUMNS);
    for (const row of rows) problems.requireFirst(row.place, `article ${row.article_id}`);
    problems.throwIfAny();
    const before = await db.deleteFrom('articles').returning('id').execute();
    const articles = rows.map(({ article_id: id, title, published, content, summary = '' }) => ({
      id,
      title,
      summary,
      content,
      published_at: published,
    }));
    await inBatches(articles, (batch) => db.insertInto('articles').values(batch).execute());
    const kept = new Set(articles.map(({ id }) => id));
    return `Imported articles: ${articles.length}, removed: ${before.filter(({ id }) => !kept.has(id)).length}.${note}`;
  },
};
