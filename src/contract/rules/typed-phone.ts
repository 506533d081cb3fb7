// Apart from phone.ts, which every page loads: only forms need the rules of words.ts.
import { normalisePhone } from './phone';
import { bareNumber, STRAY_IN_NUMBER } from './words';

/** `normalisePhone` for what a customer types: a sign that is no separator stays, since it may stand for a digit. */
export function typedPhone(input: string): string {
  const bare = bareNumber(input).replace(/[()+-]/g, '');
  return STRAY_IN_NUMBER.test(bare) ? bare : normalisePhone(bare);
}
