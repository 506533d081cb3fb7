import type { EventData } from '../../../src/contract/events';
import { fillPath } from '../../../src/contract/route-paths';
import { formatDateTime } from '../../../src/contract/rules/dates';
import { formatMoney } from '../../../src/contract/rules/money';
import { emit } from '../../platform/outbox/queue';
import type { Store } from '../../platform/services';
import { notifyAndMail } from '../../platform/inbox/notify';
import type { Order } from '../../platform/database/schema/orders';

type Account = EventData<'subscription.expired'>;

export async function describeSubscription({ db, now }: Store, id: number): Promise<Account> {
  const { expires_at, ...account } = await db
    .selectFrom('subscriptions')
    .innerJoin('contracts', 'contracts.id', 'subscriptions.contract_id')
    .innerJoin('packages', 'packages.id', 'subscriptions.package_id')
    .select([
      'subscriptions.id as subscription_id',
      'contracts.customer_id',
      'contracts.number as contract_no',
      'subscriptions.phone',
      'subscriptions.email',
      'subscriptions.package_id',
      'packages.name as package_name',
      'packages.devices',
      'subscriptions.expires_at',
    ])
    .where('subscriptions.id', '=', id)
    .executeTakeFirstOrThrow();
  return { ...account, expires_at: new Date(expires_at ?? now).toISOString() };
}

export const expiryOf = ({ expires_at }: Account) => formatDateTime(Date.parse(expires_at));

/** All that a notice about a subscription has besides its words. */
export const aboutAccount = (account: Account, { settings }: Store) => ({
  customerId: account.customer_id,
  email: account.email,
  route: fillPath('{buy}/info-detail', settings.names),
  facts: [
    ['Gói dịch vụ', account.package_name],
    ['Số đăng nhập', account.phone],
    ['Hạn sử dụng', expiryOf(account)],
  ] satisfies [string, string][],
});

const RECEIPTS = { activated: 'đăng ký', renewed: 'gia hạn', changed: 'đổi sang' };

/**
 * Tells of what an order did to a subscription, once its row says so: the event and, unless the order is being
 * taken back, the receipt.
 */
export async function announceSubscription(
  store: Store,
  change: keyof typeof RECEIPTS | 'revoked',
  subscriptionId: number,
  order: Order & { months: number },
): Promise<void> {
  const account = await describeSubscription(store, subscriptionId);
  const { code, months, total: amount, email } = order;
  await emit(store, `subscription.${change}`, order.subject, {
    ...account,
    order_code: code,
    months,
    amount,
  });
  if (change === 'revoked') return;

  const about = aboutAccount(account, store);
  await notifyAndMail(store, {
    ...about,
    email,
    orderCode: code,
    title: 'Thanh toán thành công',
    body: `Quý khách đã ${RECEIPTS[change]} gói ${account.package_name} cho số ${account.phone}, dùng đến ${expiryOf(account)}. Đơn hàng ${code}, ${formatMoney(amount)}.`,
    facts: [
      ['Mã đơn hàng', code],
      ['Thời gian', formatDateTime(store.now)],
      ...about.facts,
      ['Thời hạn đã mua', `${months} tháng`],
      ['Đã thanh toán', formatMoney(amount)],
    ],
  });
}
