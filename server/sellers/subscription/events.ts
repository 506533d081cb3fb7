import type { EventData } from '../../../src/contract/events';
import { fillPath } from '../../../src/contract/route-paths';
import { formatDateTime } from '../../../src/contract/rules/dates';
import { formatMoney } from '../../../src/contract/rules/money';
import { TRIAL_MONTHS } from '../../../src/contract/subscription-orders';
import { findCustomer } from '../../platform/auth/customers';
import { emit, type Urgency } from '../../platform/outbox/queue';
import type { Store } from '../../platform/services';
import { addNotification, notifyAndMail } from '../../platform/inbox/notify';
import type { Order } from '../../platform/database/schema/orders';
import { coverOf } from './periods';
import {
  isPayerOrHolder,
  partiesOf,
  STATUS,
  subjectOf,
  subscriptionById,
  type CurrentSubscription,
} from './subscriptions';
import { periodsOf } from './update';

type Account = EventData<'subscription.expired'>;

/** An account that waits has no expiry yet, so this gives the one that it will have if it is activated promptly. */
export async function describeSubscription(store: Store, id: number): Promise<Account> {
  const { db, now } = store;
  const { expires_at, expected_start, ...account } = await db
    .selectFrom('subscriptions')
    .innerJoin('contracts', 'contracts.id', 'subscriptions.contract_id')
    .innerJoin('packages', 'packages.id', 'subscriptions.package_id')
    .select([
      'subscriptions.id as subscription_id',
      'subscriptions.version',
      STATUS.as('status'),
      'contracts.customer_id',
      'contracts.number as contract_no',
      'subscriptions.phone',
      'subscriptions.email',
      'subscriptions.package_id',
      'packages.name as package_name',
      'packages.devices',
      'subscriptions.expires_at',
      'subscriptions.expected_start',
    ])
    .where('subscriptions.id', '=', id)
    .executeTakeFirstOrThrow();
  const expiry = expires_at ?? coverOf(await periodsOf(store, id), expected_start ?? now, now)?.expires_at;
  return { ...account, expires_at: new Date(expiry ?? now).toISOString() };
}

export const expiryOf = ({ expires_at }: Account) => formatDateTime(Date.parse(expires_at));

const WAITS = 'đang chờ kích hoạt';

/** What may be said of the account's time. */
const timeOf = async (store: Store, account: Account) =>
  (await subscriptionById(store.db, account.subscription_id))?.expires_at === null
    ? WAITS
    : `dùng đến ${expiryOf(account)}`;

/** All that a notice about a subscription has besides its words. */
export async function aboutAccount(account: Account, { db, settings }: Store) {
  const current = await subscriptionById(db, account.subscription_id);
  const facts: [string, string][] = [
    ['Gói dịch vụ', account.package_name],
    ['Số đăng nhập', account.phone],
    ['Hạn sử dụng', expiryOf(account)],
  ];
  const contract = current ? `objID=${current.contract_id}&` : '';
  const route = fillPath(`{buy}/info-detail?${contract}navigationType=webBack`, settings.names);
  return { customerId: account.customer_id, email: account.email, route, facts };
}

/** Tells its payer and its holders, except the one who acted. */
export async function notifyParties(
  store: Store,
  account: Account,
  title: string,
  body: string,
  exceptId = '',
) {
  const { route } = await aboutAccount(account, store);
  for (const { id } of await partiesOf(store.db, account))
    if (id !== exceptId) await addNotification(store, id, { title, body, route });
}

/** Tells the payer of the account as it was, if a change has taken it out of their sight. */
export async function notifyFormerPayer(store: Store, before: CurrentSubscription) {
  const [now, former] = [
    await subscriptionById(store.db, before.id),
    await findCustomer(store.db, before.customer_id),
  ];
  if (!now || !former || isPayerOrHolder(now, former)) return;
  await addNotification(store, former.id, {
    title: 'Gói dịch vụ đã đổi chủ hợp đồng',
    body: `Gói ${before.package_name} của số ${before.phone} nay thuộc hợp đồng của một khách hàng khác.`,
  });
}

type Change = 'extended' | 'suspended' | 'resumed' | 'terminated' | 'moved' | 'email_changed';

/** Sends the event of a change that no order made, and gives the account as it now is. */
export async function announce(
  store: Store,
  change: Change,
  id: number,
  urgency?: Urgency,
): Promise<Account> {
  const account = await describeSubscription(store, id);
  await emit(store, `subscription.${change}`, subjectOf(account.phone), account, urgency);
  return account;
}

/** The event, and a notice to the payer and the holder. `news` completes "The package …". */
export async function announceToAll(
  store: Store,
  change: Change,
  id: number,
  news: string,
  urgency?: Urgency,
) {
  const account = await announce(store, change, id, urgency);
  const time = account.status === 'active' ? `, ${await timeOf(store, account)}` : '';
  const body = `Gói ${account.package_name} của số ${account.phone} ${news}${time}.`;
  await notifyParties(store, account, 'Gói dịch vụ đã thay đổi', body);
}

/** The event belongs to both phones' streams, so that it keeps its place among the events of each. */
export async function announceLogin(store: Store, id: number, previous_phone: string): Promise<Account> {
  const account = await describeSubscription(store, id);
  const streams: [string, string] = [subjectOf(account.phone), subjectOf(previous_phone)];
  await emit(store, 'subscription.login_changed', streams, { ...account, previous_phone });
  return account;
}

/** The old account has given way to that customer's purchase. */
export async function announceEnd(store: Store, old: CurrentSubscription, buyerId: string): Promise<void> {
  if (old.status === 'terminated') return;
  const account = await announce(store, 'terminated', old.id);
  const body = `Gói ${account.package_name} của số ${account.phone} đã hết thời gian tạm khóa và được thay bằng một đăng ký mới.`;
  await notifyParties(store, account, 'Tài khoản cũ đã đóng', body, buyerId);
}

const RECEIPTS = { activated: 'đăng ký', renewed: 'gia hạn', changed: 'đổi sang' };

type Sold = Pick<Order, 'code' | 'total'> & { months: number };

export async function announceSale(
  store: Store,
  change: keyof typeof RECEIPTS | 'revoked',
  id: number,
  sold: Sold = { code: '', months: 0, total: 0 },
) {
  const account = await describeSubscription(store, id);
  const data = { ...account, order_code: sold.code, months: sold.months, amount: sold.total };
  await emit(store, `subscription.${change}`, subjectOf(account.phone), data);
  return account;
}

export async function announceRefund(store: Store, id: number, order: Order & Sold): Promise<void> {
  const account = await announceSale(store, 'revoked', id, order);
  const left = account.status === 'terminated' ? 'đã kết thúc' : `nay ${await timeOf(store, account)}`;
  const body = `Một đơn hàng của số ${account.phone} được hoàn tiền, nên gói ${account.package_name} ${left}.`;
  await notifyParties(store, account, 'Gói dịch vụ đã thay đổi', body, order.customer_id);
}

/** The event, the buyer's receipt, and a word to the account's other party, who sees nothing of the order. */
export async function announcePurchase(
  store: Store,
  change: keyof typeof RECEIPTS,
  id: number,
  order: Order & Sold,
) {
  const account = await announceSale(store, change, id, order);
  const { code, months, total: amount, email } = order;
  const time = await timeOf(store, account);
  const isTrial = months === TRIAL_MONTHS;
  const bought = `${isTrial ? 'đăng ký dùng thử' : RECEIPTS[change]} gói ${account.package_name} cho số ${account.phone}, ${time}`;
  await notifyParties(
    store,
    account,
    isTrial ? 'Gói dịch vụ được dùng thử' : 'Gói dịch vụ đã được thanh toán',
    `Một khách hàng khác đã ${bought}.`,
    order.customer_id,
  );
  const about = await aboutAccount(account, store);
  await notifyAndMail(store, {
    ...about,
    customerId: order.customer_id,
    email,
    orderCode: code,
    title: isTrial ? 'Đăng ký dùng thử thành công' : 'Thanh toán thành công',
    body: `Quý khách đã ${bought}. Đơn hàng ${code}, ${formatMoney(amount)}.`,
    facts: [
      ['Mã đơn hàng', code],
      ['Thời gian', formatDateTime(store.now)],
      ...(time === WAITS ? about.facts.with(-1, ['Hạn sử dụng', 'Tính từ lúc kích hoạt']) : about.facts),
      isTrial ? ['Hình thức', 'Dùng thử miễn phí, không tự gia hạn'] : ['Thời hạn đã mua', `${months} tháng`],
      ...(order.discount ? [['Đã giảm', formatMoney(order.discount)] satisfies [string, string]] : []),
      ['Đã thanh toán', formatMoney(amount)],
    ],
  });
}
