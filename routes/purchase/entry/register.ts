import { navigate, userPhone } from 'telco-webview/kit';
import { TIMINGS, wait } from '../../../src/config/timings';
import { listPackages } from '../../../src/contract/purchase';
import { watchScreen } from '../../../src/lifecycle/current-screen';
import { callAhead, sessionSettled } from '../../../src/session/call';
import { loadChunk } from '../../../src/shell/chunks';
import { navigateWithBack } from '../../../src/shell/navigation';
import { isV2, pathTo } from '../places';
import { listContracts } from '../service-calls';
import { holdingsForForm } from './holdings';
import { beginPurchase } from './purchase-context';

const loadFlow = () => loadChunk('purchase-flow', () => import('../flow'));

/** 'Đăng ký ngay' on the home screen `view`. */
export async function register(view: string) {
  const isCurrent = watchScreen();
  // Without a contract the packages come next. Home has asked for both, unless the device saves data.
  const [known] = await Promise.all([
    listContracts(),
    sessionSettled().then(() => callAhead(listPackages, {})),
  ]);
  // The choose-contract screen does the second fetch itself, while it shows the first.
  const contracts = known.length && isV2(view) ? await listContracts() : known;
  // A package that was bought for someone else must not stand in the way of the customer's own.
  const first = contracts.find(({ PackagePhone }) => !PackagePhone || PackagePhone === userPhone.value);
  // The form's last answer is a moment behind these, and drawing a skeleton meanwhile would only delay the prices.
  if (!contracts.length) await Promise.race([holdingsForForm(), wait(TIMINGS.lastAnswer)]);
  if (!isCurrent()) return;
  if (first && isV2(view)) {
    const { enterContract } = await loadFlow();
    return isCurrent() ? enterContract(view, first, contracts, pathTo('home-v2')) : undefined;
  }
  beginPurchase({ contracts });
  if (contracts.length && isV2(view)) navigateWithBack(pathTo('package-v2'), pathTo('home-v2'));
  else if (contracts.length) navigate(pathTo('package-buy-more'));
  else navigateWithBack(pathTo('package'), pathTo('home'));
}
