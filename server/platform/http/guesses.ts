import { MINUTE } from '../clock';
import type { Services } from '../services';
import { refusal } from './answers';
import { perServer, tally } from './rate-limit';

const MOST_MISSES = 10;
const WINDOW_MINUTES = 10;

const missesOn = perServer(() => tally(WINDOW_MINUTES * MINUTE));

/**
 * Looks up a code that is worth money to whoever guesses it. After too many misses even a right one is refused.
 * Call it under the customer's lock, so that no two guesses pass the count together.
 */
export async function guess<Found>(
  services: Services,
  customerId: string,
  find: () => Promise<Found | undefined>,
) {
  const misses = missesOn(services);
  if (misses.add(customerId, 0) >= MOST_MISSES) {
    const minutes = Math.ceil(misses.msLeft() / MINUTE);
    throw refusal(`Quý khách đã nhập sai mã quá nhiều lần. Vui lòng thử lại sau ${minutes} phút.`, {
      reason: 'TOO_MANY_GUESSES',
    });
  }
  const found = await find();
  if (found === undefined) misses.add(customerId, 1);
  return found;
}
