import type { Contract, ContractCheck } from '../../../src/contract/purchase';

/** The package screen's `status` parameter; '' is a standalone purchase. */
export type Mode = '' | 'new' | 'upgrade' | 'renewal';

type CheckOutcome =
  | { next: 'package'; query: { status: Mode; phone: string; email: string; SubServiceId?: number } }
  | { next: 'not-activated' | 'message' };

export function outcomeOf(
  { status_name, data }: ContractCheck,
  userPhone: string,
  contract?: Contract,
): CheckOutcome {
  if (status_name === 'BUY_MORE')
    return { next: 'package', query: { status: 'new', phone: userPhone, email: '' } };
  if (status_name !== 'UPGRADE' && status_name !== 'RENEWAL') {
    return { next: status_name === 'NOT_ACTIVATED' ? 'not-activated' : 'message' };
  }
  return {
    next: 'package',
    query: {
      status: status_name === 'UPGRADE' ? 'upgrade' : 'renewal',
      phone: data?.PhoneNumber || contract?.PhoneSMS || '',
      email: data?.Email || contract?.EmailRef || '',
      SubServiceId: data?.SubServiceId,
    },
  };
}
