import { loadChunk } from '../../../src/shell/chunks';
import { navigate } from '../../../src/shell/navigation';
import { afterRender, tapPainted } from '../../../src/shell/paint-first';
import { backMarker, isShowing, isV2, pathTo } from '../places';
import { fetchPackagesAhead, listContracts } from '../service-calls';
import { beginPurchase } from './purchase-context';

/** The rest of the module, which home has begun to fetch. */
const loadFlow = () => import('../flow');

/** 'Đăng ký ngay' on the home screen `view`. */
export async function register(view: string) {
  afterRender(() => {
    loadFlow()
      .then(({ rehearseForm }) => isShowing(view) && rehearseForm())
      .catch(() => undefined);
  });
  // Without a contract the packages come next. Asking now saves a round trip, and costs the others a small answer.
  const [known] = await Promise.all([listContracts(), tapPainted().then(fetchPackagesAhead)]);
  // The choose-contract screen does the second fetch itself, while it shows the first.
  const contracts = known.length && isV2(view) ? await listContracts() : known;
  const [first] = contracts;
  if (!isShowing(view)) return;
  if (first && isV2(view)) {
    const { enterContract } = await loadChunk('purchase-flow', loadFlow);
    return enterContract(view, first, contracts, () => backMarker.write('home-v2'));
  }
  if (!first) backMarker.write('home');
  beginPurchase({ contracts });
  navigate(pathTo(first ? 'package-buy-more' : 'package'));
}
