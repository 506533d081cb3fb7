import { loadChunk } from '../../../src/shell/chunks';
import { navigate } from '../../../src/shell/navigation';
import { tapPainted } from '../../../src/shell/paint-first';
import { backMarker, isShowing, isV2, pathTo } from '../places';
import { fetchPackagesAhead, listContracts } from '../service-calls';
import { beginPurchase } from './purchase-context';

/** 'Đăng ký ngay' on the home screen `view`. */
export async function register(view: string) {
  // Without a contract the packages come next. Asking now saves a round trip, and costs the others a small answer.
  const [known] = await Promise.all([listContracts(), tapPainted().then(fetchPackagesAhead)]);
  // The choose-contract screen does the second fetch itself, while it shows the first.
  const contracts = known.length && isV2(view) ? await listContracts() : known;
  const [first] = contracts;
  if (!isShowing(view)) return;
  if (first && isV2(view)) {
    // Kept out of home's HTML. It has come with the rest of the module by now.
    const { enterContract } = await loadChunk('enter-contract', () => import('./enter-contract'));
    return enterContract(view, first, contracts, () => backMarker.write('home-v2'));
  }
  if (!first) backMarker.write('home');
  beginPurchase({ contracts });
  navigate(pathTo(first ? 'package-buy-more' : 'package'));
}
