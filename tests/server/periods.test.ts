import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY } from '../../server/platform/clock';
import { coverOf, lengthAfterRefund, spansOf } from '../../server/sellers/subscription/periods';
import { formatDate, readDate } from '../../src/contract/rules/dates';

/** Plays steps of the form [day, action, number, package]. A refund names its period by place, and may give a share. */
function play(steps) {
  const periods = [];
  let now = 0;
  for (const [day, action, number, more] of steps) {
    now = typeof day === 'string' ? readDate(day) : day;
    if (action === 'refund') {
      const span = spansOf(periods, 0).find(({ period }) => period === periods[number]);
      const share = more ?? 1;
      if (span)
        Object.assign(span.period, {
          length_ms: lengthAfterRefund(span, share, now),
          refunded_at: share < 1 ? null : now,
        });
    } else {
      const length =
        action === 'grant' ? { months: 0, length_ms: number * DAY } : { months: number, length_ms: null };
      periods.push({
        ...length,
        package_id: more ?? 1,
        added_at: now,
        forfeits: Number(action === 'change'),
        refunded_at: null,
      });
    }
  }
  return { periods, now, cover: coverOf(periods, 0, now) };
}

const YEAR = ['01/01/2029', 'buy', 12];

test.each([
  ['one month three times from 31 January', Array(3).fill(['31/01/2029', 'buy', 1]), '30/04/2029'],
  [
    'a renewal after a gap',
    [
      ['31/01/2029', 'buy', 1],
      ['10/03/2029', 'buy', 1],
    ],
    '10/04/2029',
  ],
  ['days given', [YEAR, ['05/01/2029', 'grant', 10]], '11/01/2030'],
  ['a change', [YEAR, ['01/03/2029', 'change', 1, 2]], '01/04/2029'],
  [
    'a refunded renewal that had not begun',
    [YEAR, ['01/02/2029', 'buy', 3], ['02/02/2029', 'refund', 1]],
    '01/01/2030',
  ],
  [
    'a refund of what is running',
    [YEAR, ['01/02/2029', 'buy', 3], ['01/03/2029', 'refund', 0]],
    '01/06/2029',
  ],
  [
    'a refund of what is used up',
    [
      ['01/01/2029', 'buy', 1],
      ['20/01/2029', 'buy', 1],
      ['10/02/2029', 'refund', 0],
    ],
    '01/03/2029',
  ],
  [
    'half a refund',
    [
      ['01/04/2029', 'buy', 1],
      ['02/04/2029', 'refund', 0, 0.5],
    ],
    '16/04/2029',
  ],
])('%s ends as ruled', (_name, steps, end) => {
  expect(formatDate(play(steps).cover.expires_at)).toBe(end);
});

test('a refunded change gives the paid year back, and the renewal that followed it comes after that', () => {
  const { cover } = play([
    YEAR,
    ['01/02/2029', 'change', 1, 2],
    ['02/02/2029', 'buy', 1, 2],
    ['03/02/2029', 'refund', 1],
  ]);
  expect(cover).toMatchObject({
    package_id: 1,
    package_until: readDate('01/01/2030'),
    expires_at: readDate('01/02/2030'),
  });
});

test('the refund of a month that is used up takes no day from the months after it', () => {
  const month = ['31/01/2029', 'buy', 1];
  const { cover } = play([month, month, month, ['05/03/2029', 'refund', 0]]);
  expect(formatDate(cover.expires_at)).toBe('30/04/2029');
});

test('nothing is left once all is refunded', () => {
  expect(play([YEAR, ['01/02/2029', 'refund', 0]]).cover).toBeUndefined();
});

test('paid time starts no earlier than the activation', () => {
  const { periods, now } = play([YEAR]);
  expect(formatDate(coverOf(periods, readDate('04/01/2029'), now).expires_at)).toBe('04/01/2030');
});

test('over years of purchases, gifts and refunds, no day is lost or counted twice', () => {
  const step = fc.tuple(
    fc.nat(200),
    fc.constantFrom('buy', 'grant', 'refund'),
    fc.integer({ min: 1, max: 12 }),
  );
  const property = fc.property(fc.array(step, { maxLength: 30 }), (waits) => {
    let day = readDate('31/01/2029');
    const { periods } = play(waits.map(([wait, action, number]) => [(day += wait * DAY), action, number]));
    spansOf(periods, 0).forEach(({ period, start, end }, index, spans) => {
      expect(start).toBe(Math.max(period.added_at, spans[index - 1]?.end ?? 0));
      if (period.length_ms === null)
        expect(Math.abs((end - start) / DAY - period.months * 30.44)).toBeLessThan(3.5);
      else expect(end - start).toBe(period.length_ms);
    });
  });
  fc.assert(property, { seed: 7 });
});
