// What a keyword finds: the words of a product's and its merchant's names, and the shelves that the product is on.
import { sql, type RawBuilder } from 'kysely';
import { CATEGORIES } from '../../../src/contract/categories';
import { searchText } from '../../../src/contract/rules/search-text';
import { COLLECTIONS } from '../../../src/contract/shop';

const MOST_WORDS = 12;
/** From this length a word is also found across a gap, as `wifi` in `Wi-Fi`. A shorter one would match by chance. */
const JOINED_FROM = 4;

/** The other things that customers call a shelf. */
const NICKNAMES: Partial<Record<string, string[]>> = {
  tv: ['tv', 'tivi', 'ti vi'],
  game: ['game', 'games', 'the game'],
  coffee: ['cafe', 'ca fe', 'caphe', 'coffee', 'cf'],
  'milk-tea': ['trasua', 'milk tea'],
  food: ['do an'],
  movies: ['phim', 'movie'],
  beauty: ['my pham'],
};

const SHELVES = [...CATEGORIES.map(({ id, title }) => [id, title] as const), ...COLLECTIONS].map(
  ([id, title]) => ({ id, names: [searchText(title), ...(NICKNAMES[id] ?? [])] }),
);

/** A shelf's name, or else one word. */
const TERM = new RegExp(`\\b(${SHELVES.flatMap(({ names }) => names).join('|')})\\b|\\w+`, 'g');

// `searchText` leaves no character that LIKE would read as a pattern.
const like = (pattern: string) => sql<boolean>`(' ' || search_text || ' ') like ${pattern}`;

/** A short word must start one of the product's, or `áo` would find `thể thao`. A model's number need not. */
function hasWord(word: string) {
  if (word.length >= JOINED_FROM) return sql<boolean>`replace(search_text, ' ', '') like ${`%${word}%`}`;
  return like(/\d/.test(word) ? `%${word}%` : `% ${word}%`);
}

const joined = (parts: RawBuilder<unknown>[], by: 'and' | 'or') =>
  sql<boolean>`(${sql.join(parts, sql.raw(` ${by} `))})`;

function hasTerm(term: string) {
  const typed = joined(term.split(' ').map(hasWord), 'and');
  const shelf = SHELVES.find(({ names }) => names.includes(term));
  if (!shelf) return typed;
  const isOnShelf = sql`${shelf.id} in (category, collection, merchants.kind)`;
  return joined([typed, isOnShelf, ...shelf.names.map((name) => like(`% ${name} %`))], 'or');
}

/** For a query on products and their merchants. Products that hold the words as they were typed rank first. */
export function keywordSearch(keyword: string) {
  const words = searchText(keyword).split(' ', MOST_WORDS).join(' ');
  const terms = words.match(TERM);
  if (!terms) return undefined;
  return {
    matches: joined(terms.map(hasTerm), 'and'),
    rank: sql`case when ${like(`% ${words} %`)} then 0 when ${like(`% ${words}%`)} then 1 else 2 end`,
  };
}
