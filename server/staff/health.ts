import { getHealth, PAYMENT_SOURCES } from '../../src/contract/staff-health';
import { declinesInARow, oldestInReview, oldestUnsettled, resultsSince } from '../orders/metrics';
import { HOUR } from '../platform/clock';
import { read } from '../platform/http/read';
import { ageOf } from '../platform/metrics';
import { oldestUnsent } from '../platform/outbox/metrics';

export const health = read(getHealth, async (_data, { db, now }) => ({
  gateways: await Promise.all(
    PAYMENT_SOURCES.map(async (gateway) => ({
      gateway,
      ...(await resultsSince(db, gateway, now - HOUR)),
      declines_in_a_row: await declinesInARow(db, gateway),
    })),
  ),
  waited: {
    attempt: ageOf(await oldestUnsettled(db, 'attempts'), now),
    refund: ageOf(await oldestUnsettled(db, 'refunds'), now),
    review: ageOf(await oldestInReview(db), now),
    event: ageOf(await oldestUnsent(db, 'event'), now),
  },
}));
