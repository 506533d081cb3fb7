// A column that is passed over may have been meant to say from when, until when or how much. The rest of its row would
// then take effect at once and without that limit.
import { searchText } from '../../../src/contract/rules/search-text';
import type { Columns } from './columns';
import { looksLikeDate } from './date-cells';
import type { Header } from './header';
import type { Plan } from './plan';
import { quote } from './problems';

const REMARK = /^(stt|tt|no|notes?\b.*|ghi chu\b.*|remarks?|comments?|description|mo ta|so thu tu)$/;

const LIMIT_WORDS = new RegExp(
  `\\b(${[
    'start\\w*|begin\\w*|ends?|ending|end ?(date|day|time)|from|to|until|since|at|valid\\w*|effective\\w*|expir\\w*',
    'dates?|days?|times?|deadline|period|duration',
    'limit\\w*|max\\w*|min|minimum|quota|qty|quantity|stock|uses|only|status|active|enabled|disabled',
    'ngay|gio|han|^tu|^den|bat dau|ket thuc|hieu luc|ap dung|thoi gian|thoi diem',
    'toi da|toi thieu|so luong|sl|so lan|so luot|ton|trang thai|tinh trang|dieu kien',
  ].join('|')})\\b`,
);

/** Says whether a value under a heading that nothing reads refuses the file. */
type Doubt = (heading: string) => (value: string) => boolean;

const wordsOf = (heading: string) =>
  searchText(heading.slice(0, 200).replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' '));

export const anyButRemarks: Doubt = (heading) => {
  const isRemark = REMARK.test(wordsOf(heading));
  return () => !isRemark;
};

export const datesAndLimits: Doubt = (heading) =>
  REMARK.test(wordsOf(heading)) || LIMIT_WORDS.test(wordsOf(heading))
    ? anyButRemarks(heading)
    : looksLikeDate;

/** Follows the columns that nothing reads, so that a misspelt heading is noticed. */
export function watchUnknown(plan: Plan, { cells: headings, names }: Header, columns: Columns, doubt: Doubt) {
  const tests = new Map<number, (value: string) => boolean>();
  const unused = Object.keys(columns).filter((name) => !names.includes(name));
  const rename = unused.length ? `Name it as one of ${unused.join(', ')}, or remove it` : 'Remove it';
  const ignored = new Set(headings.filter((heading, at) => heading && !names[at]).map(quote));
  function see(value: string, at: number) {
    if (!value || names[at]) return;
    const heading = headings[at] ?? '';
    const name = heading ? quote(heading) : `column ${at + 1} without a heading`;
    const isDoubtful = tests.get(at) ?? doubt(heading);
    tests.set(at, isDoubtful);
    if (!heading) ignored.add(name);
    if (!isDoubtful(value)) return;
    tests.set(at, () => false);
    plan.problems.add(
      'the header',
      `${name} cannot be read, and may be meant as a date or a limit. ${rename}. If it is only a remark, start its heading with "note"`,
    );
  }
  return { see, ignored };
}
