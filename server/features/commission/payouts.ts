import { formatMoney } from '../../../src/contract/rules/money';
import type { Store } from '../../platform/services';
import { addNotification } from '../../platform/inbox/notify';

export const tellOfPayout = (store: Store, customerId: string, amount: number) =>
  addNotification(store, customerId, {
    title: 'Hoa hồng đã được chi trả',
    body: `Khoản hoa hồng ${formatMoney(amount)} đã được chi trả cho Quý khách.`,
    route: '/commission',
  });
