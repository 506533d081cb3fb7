import { OPERATOR_PATH } from '../../../src/contract/operator';
import { STAFF_PATH } from '../../../src/contract/staff';

/** Where the operator's own people and systems call. Production answers these on its internal listener alone. */
const INTERNAL_PATHS = [STAFF_PATH, OPERATOR_PATH];

export const isInternal = (path: string) => INTERNAL_PATHS.some((root) => `${path}/`.startsWith(`${root}/`));
