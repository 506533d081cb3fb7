import { STAFF_PATH } from '../src/contract/staff';

export const placeOf = (page: string) => `${STAFF_PATH}/${page}`;
export const orderPlace = (code: string) => placeOf(`orders/${encodeURIComponent(code)}`);
export const customerPlace = (id: string) => placeOf(`customers/${encodeURIComponent(id)}`);
export const searchPlace = (query: string) => placeOf(`search?q=${encodeURIComponent(query)}`);
