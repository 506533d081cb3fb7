import type { Contract } from '../../../src/contract/purchase';
import { phoneOrId } from '../../../src/fields/phone-or-id';

/** The customer's contracts whose phone, ID or number holds the digits typed. */
export function searchContracts(contracts: Contract[], query: string): Contract[] {
  const wanted = phoneOrId.clean(query);
  return contracts.filter(({ PhoneSMS, IdNumber, ObjContract }) =>
    [PhoneSMS, IdNumber, ObjContract].some((value) => phoneOrId.clean(value).includes(wanted)),
  );
}
