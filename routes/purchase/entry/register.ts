import { watchScreen } from '../../../src/lifecycle/current-screen';
import { loadChunk } from '../../../src/shell/chunks';
import { navigate, navigateWithBack } from '../../../src/shell/navigation';
import { afterRender, tapPainted } from '../../../src/ui/paint-first';
import { isV2, pathTo } from '../places';
import { fetchPackagesAhead, listContracts } from '../service-calls';
import { beginPurchase } from './purchase-context';

/** The rest of the module, which home has begun to fetch. */
const loadFlow = () => import('../flow');

/** 'Đăng ký ngay' on the home screen `view`. */
export async function register(view: string) {
  const isCurrent = watchScreen();
  afterRender(() => {
    loadFlow()
      .then(({ rehearseForm }) => isCurrent() && rehearseForm())
      .catch(() => undefined);
  });
  // Without a contract the packages come next. Asking now saves a round trip, and costs the others a small answer.
  const [known] = await Promise.all([listContracts(), tapPainted().then(fetchPackagesAhead)]);
  // The choose-contract screen does the second fetch itself, while it shows the first.
  const contracts = known.length && isV2(view) ? await listContracts() : known;
  const [first] = contracts;
  if (!isCurrent()) return;
  if (first && isV2(view)) {
    const { enterContract } = await loadChunk('purchase-flow', loadFlow);
    return isCurrent() ? enterContract(view, first, contracts, pathTo('home-v2')) : undefined;
  }
  beginPurchase({ contracts });
  if (first) navigate(pathTo('package-buy-more'));
  else navigateWithBack(pathTo('package'), pathTo('home'));
}
