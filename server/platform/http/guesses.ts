import { MINUTE } from '../clock';
import type { Services } from '../services';
import { refusal } from './answers';
import { giveBack, spend, type Limit } from './limits';

const WRONG_CODES: Limit = {
  name: 'wrong codes',
  most: 10,
  windowMs: 10 * MINUTE,
  guards: 'secret',
  refusal: (waitMs) =>
    refusal(
      `Quý khách đã nhập sai mã quá nhiều lần. Vui lòng thử lại sau ${Math.ceil(waitMs / MINUTE)} phút.`,
      {
        reason: 'TOO_MANY_GUESSES',
      },
    ),
};

/** Looks up a code that is worth money to whoever guesses it. After too many misses even a right one is refused. */
export async function guess<Found>(
  services: Services,
  customerId: string,
  find: () => Promise<Found | undefined>,
) {
  await spend(services, WRONG_CODES, customerId);
  const found = await find();
  if (found !== undefined) await giveBack(services, WRONG_CODES, customerId);
  return found;
}
