import { importPicker } from '../../src/address/address-fields';
import { importPayments } from '../../src/checkout/checkout';
import { loadInView } from '../../src/fields/field';
import { ContractsScreen } from './contracts/contracts-screen';
import { DetailScreen } from './detail/detail-screen';
import { HistoryScreen } from './history/history-screen';
import { PackageScreen } from './package/package-screen';
import { VatScreen } from './vat/vat-screen';
import { waitingScreen } from './waiting';

// For home, whose HTML has no room for them.
export { startChange } from './detail/detail-actions';
export { enterContract } from './entry/enter-contract';
export { runStatusAction } from './home/status-actions';
export { PaymentLayer } from './order/payment-layer';

export const screens = {
  'package-buy-more': ContractsScreen,
  'package-buy-more-v2': ContractsScreen,
  package: PackageScreen,
  'package-v2': PackageScreen,
  vat: VatScreen,
  history: HistoryScreen,
  'info-detail': DetailScreen,
  'info-detail-v2': DetailScreen,
};
export const Waiting = waitingScreen;

export const fetchLazyParts = () => Promise.all([importPayments(), importPicker(), loadInView()]);
