import { importPicker } from '../../src/address/address-fields';
import { VatScreen } from './vat/vat-screen';
import { waitingScreen } from './waiting';

export const screens = { vat: VatScreen };
export const Waiting = waitingScreen;

export const fetchLazyParts = importPicker;
