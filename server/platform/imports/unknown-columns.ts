// A column that is passed over may have been meant to say from when, until when or how much. The rest of its row would
// then take effect at once and without that limit.
import { searchText } from '../../../src/contract/rules/search-text';
import { looksLikeDate } from './date-cells';

const REMARK = /^(stt|tt|no|notes?\b.*|ghi chu\b.*|remarks?|comments?|description|mo ta|so thu tu)$/;

const LIMIT_WORDS = new RegExp(
  `\\b(${[
    'start\\w*|begin\\w*|ends?|ending|end ?(date|day|time)|from|to|until|since|at|valid\\w*|effective\\w*|expir\\w*',
    'dates?|days?|times?|deadline|period|duration',
    'limit\\w*|max\\w*|min|minimum|quota|cap|qty|quantity|stock|uses|only|status|active|enabled|disabled',
    'ngay|gio|han|tu|den|bat dau|ket thuc|hieu luc|ap dung|thoi gian|thoi diem',
    'toi da|toi thieu|so luong|sl|so lan|so luot|ton|trang thai|tinh trang|dieu kien',
  ].join('|')})\\b`,
);

/** Says whether a value under a heading that nothing reads refuses the file. */
export type Doubt = (heading: string) => (value: string) => boolean;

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
