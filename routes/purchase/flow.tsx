// What 'Đăng ký ngay' leads to. The prices wait for every byte of it, so other screens are in other modules.
import { importPayments } from '../../src/checkout/checkout';
import { loadInView } from '../../src/fields/field';
import { ContractsScreen } from './contracts/contracts-screen';
import { importCodes } from './package/lazy-codes';
import { PackageScreen } from './package/package-screen';
import { waitingScreen } from './waiting';

// For home, whose HTML has no room for them.
export { enterContract } from './entry/enter-contract';
export { PaymentLayer } from './order/payment-layer';

export const screens = {
  'package-buy-more': ContractsScreen,
  'package-buy-more-v2': ContractsScreen,
  package: PackageScreen,
  'package-v2': PackageScreen,
};
export const Waiting = waitingScreen;

export const fetchLazyParts = () => Promise.all([importPayments(), importCodes(), loadInView()]);
