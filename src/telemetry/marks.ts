// When things happened in this visit, in ms since the page began to load. They leave the phone only with consent.

/** `opened` is when a host showed a page that was loaded already. `tap` is the latest on a button or a link. */
type Mark = 'opened' | 'tap' | 'shown' | 'signedIn';

export const marks = new Map<Mark, number>();

/** Only its first time counts, except for a tap. */
export function mark(name: Mark) {
  if (name === 'opened') marks.clear();
  if (name === 'tap' || !marks.has(name)) marks.set(name, performance.now());
}
