// What home says to this customer. It is a file of its own, so that the first screen does not wait for it.
import { displayDate, formatMoney, userPhone } from 'telco-webview/kit';
import { listPackages, type Package } from '../../../src/contract/purchase';
import { callAhead } from '../../../src/session/call';
import type { Tone } from '../../../src/ui/notice';
import { loadHoldings, STATUS, type Holding } from '../entry/holdings';

export interface Summary {
  lines: [above: string, main: string, below: string];
  tone: Tone;
  /** The subscription that 'Gia hạn' renews. */
  due?: Holding;
}

function ofHolding(holding: Holding): Summary {
  const { phone, status, statusLabel, packageName, expire, objectId } = holding;
  const hasExpired = status === STATUS.expired;
  const isDue = hasExpired || status === STATUS.expiring;
  const whose = !phone || phone === userPhone.peek() ? 'Gói của Quý khách' : `Gói của ${phone}`;
  const until = `${hasExpired ? 'Đã hết hạn' : 'Hết hạn'} ${displayDate(expire)}`;
  return {
    lines: [whose, packageName, expire && status !== STATUS.waiting ? until : statusLabel],
    tone: isDue ? 'orange' : 'blue',
    due: isDue && objectId !== undefined ? holding : undefined,
  };
}

/** The lowest amount that buys anything, rather than a long plan's price by the month, which nobody can pay. */
function ofPrices(packages: Package[]): Summary | undefined {
  const [lowest] = ([] as { name: string; price: number; months: number }[])
    .concat(
      ...packages.map(({ SubServiceName: name, SalesPolicyServices }) =>
        SalesPolicyServices.map(({ PriceVAT, PrePaid }) => ({ name, price: PriceVAT, months: PrePaid })),
      ),
    )
    .sort((a, b) => a.price - b.price);
  if (!lowest) return undefined;
  const term = lowest.months === 1 ? 'tháng' : `${lowest.months} tháng`;
  return { lines: ['Chỉ từ', `${formatMoney(lowest.price)}/${term}`, lowest.name], tone: 'blue' };
}

/** A subscription that is about to end comes before the main one. Undefined when the API has told nothing. */
export async function loadSummary(): Promise<Summary | undefined> {
  const packages = callAhead(listPackages, {});
  const holdings = await loadHoldings();
  const holding = holdings.find(({ status }) => status === STATUS.expiring) ?? holdings[0];
  return holding ? ofHolding(holding) : ofPrices((await packages) ?? []);
}
