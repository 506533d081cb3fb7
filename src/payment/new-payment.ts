import { appHas } from '../config/app-abilities';
import { appVersion } from '../session/store';

/** The `new_payment` of an order's request. */
export const usesNewPayment = () => appHas('newPayment', appVersion.value);
