import { navigate } from '../../../src/shell/navigation';
import { backMarker, isV2, pathTo } from '../places';
import { fetchPackagesAhead, listContracts } from '../service-calls';
import { enterContract, isShowing } from './enter-contract';
import { beginPurchase } from './purchase-context';

/** 'Đăng ký ngay' on the home screen `view`. */
export async function register(view: string) {
  const listing = listContracts();
  // Without a contract the packages come next. Asking now saves a round trip, and costs the others a small answer.
  fetchPackagesAhead();
  const known = await listing;
  // The choose-contract screen does the second fetch itself, while it shows the first.
  const contracts = known.length && isV2(view) ? await listContracts() : known;
  const [first] = contracts;
  if (!isShowing(view)) return;
  if (first && isV2(view)) return enterContract(view, first, contracts, () => backMarker.write('home-v2'));
  if (!first) backMarker.write('home');
  beginPurchase({ contracts });
  navigate(pathTo(first ? 'package-buy-more' : 'package'));
}
