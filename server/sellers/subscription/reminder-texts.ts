// What customers are told about a renewal. Each text gives nothing where it would not be true.
import { fillPath } from '../../../src/contract/route-paths';
import { formatDate, formatDateTime } from '../../../src/contract/rules/dates';
import { formatMoney } from '../../../src/contract/rules/money';
import type { Collection } from '../../platform/database/schema/subscriptions';
import type { Store } from '../../platform/services';
import { isOver, lockEndsAt } from './lifecycle';
import { collectionAt } from './schedule';
import type { Standing } from './standing';

interface Words {
  title: string;
  body: string;
  /** Without it the notice leads to the renewal form. */
  opensDetail?: boolean;
}

const which = ({ package_name, phone }: Standing) => `Gói ${package_name} của số ${phone}`;
const expiry = ({ expires_at }: Standing) => formatDateTime(expires_at);
const priced = ({ months, price }: { months: number; price: number }) =>
  `${months} tháng với giá ${formatMoney(price)}`;

const term = (standing: Standing, now: number) =>
  standing.expires_at > now
    ? `${which(standing)} sẽ hết hạn lúc ${expiry(standing)}.`
    : `${which(standing)} đã hết hạn lúc ${expiry(standing)}. Tài khoản đang tạm khóa và được giữ đến ngày ${formatDate(lockEndsAt(standing.expires_at))}.`;

const promised = (collection: Collection, expiresAt: number) =>
  `Gói sẽ được tự động gia hạn ${priced(collection)}, thu phí từ ngày ${formatDate(collectionAt(expiresAt, collection.not_before))}.`;

function advice({ plan, collection, expires_at, on_trial }: Standing, now: number) {
  if (on_trial) return 'Quý khách vui lòng chọn mua một gói để tiếp tục sử dụng.';
  if (collection?.state === 'requested')
    return 'Chúng tôi đang thu phí gia hạn tự động. Quý khách không cần thanh toán thêm.';
  const aim = expires_at > now ? 'để dịch vụ không bị gián đoạn' : 'để tiếp tục sử dụng';
  if (collection?.state === 'announced')
    return `${promised(collection, expires_at)} Quý khách có thể tự gia hạn ngay ${aim}.`;
  return plan
    ? `Quý khách vui lòng gia hạn ${priced(plan)} ${aim}.`
    : `Gói này đã ngừng cung cấp. Quý khách vui lòng chọn gói khác ${aim}.`;
}

/** Auto-pay will renew it in time, so nobody is asked to. */
const isCovered = ({ collection, expires_at }: Standing) =>
  collection?.state === 'requested' ||
  (collection?.state === 'announced' && collection.not_before < expires_at);

const trialEnding = (standing: Standing): Words => ({
  title: 'Sắp hết thời gian dùng thử',
  body: `${which(standing)} được dùng thử đến ${expiry(standing)}. Quý khách có thể mua bất kỳ gói nào ngay hôm nay: số ngày dùng thử còn lại được giữ nguyên.`,
});

const TEXTS = {
  expiring: (standing, now) =>
    standing.expires_at > now &&
    !isCovered(standing) &&
    (standing.on_trial
      ? trialEnding(standing)
      : { title: 'Gói dịch vụ sắp hết hạn', body: `${term(standing, now)} ${advice(standing, now)}` }),

  locked: (standing, now) =>
    standing.expires_at <= now && {
      title: standing.on_trial ? 'Đã hết thời gian dùng thử' : 'Gói dịch vụ đã hết hạn',
      body: `${term(standing, now)} ${advice(standing, now)}`,
    },

  announced(standing, now) {
    const { collection, expires_at } = standing;
    if (collection?.state !== 'announced') return false;
    const gap = isCovered(standing)
      ? ''
      : ' Vì cần báo trước 7 ngày làm việc, tài khoản bị tạm khóa từ lúc hết hạn đến khi thu phí, trừ khi Quý khách tự gia hạn.';
    return {
      title: 'Sắp tự động gia hạn',
      body: `${term(standing, now)} ${promised(collection, expires_at)} Chủ hợp đồng có thể tắt tự động gia hạn trước ngày đó.${gap}`,
      opensDetail: true,
    };
  },

  failed(standing, now) {
    const { collection, plan } = standing;
    if (collection?.state !== 'failed') return false;
    const why = collection.order_id
      ? 'Chúng tôi chưa thu được phí gia hạn tự động.'
      : plan && `Gói cước ${collection.months} tháng không còn bán vào ngày thu phí.`;
    const caution = collection.order_id && 'Nếu đã bị trừ tiền, xin đừng thanh toán lại.';
    return {
      title: 'Chưa tự động gia hạn được',
      body: [term(standing, now), why, advice(standing, now), caution].filter(Boolean).join(' '),
    };
  },

  refunded: (standing, now) =>
    standing.collection?.state === 'refunded' && {
      title: 'Kỳ này không tự động gia hạn',
      body: `${term(standing, now)} Đơn gia hạn đã được hoàn tiền, nên chúng tôi không tự thu lại. Nếu muốn dùng tiếp, Quý khách có thể tự gia hạn.`,
    },

  corrected: (standing, now) =>
    standing.expires_at > now && {
      title: 'Gói dịch vụ vẫn còn hạn',
      body: `Do lỗi hệ thống, gói có lúc bị ghi nhầm là đã hết hạn. ${which(standing)} vẫn dùng được đến ${expiry(standing)}. Xin lỗi Quý khách vì sự bất tiện này.`,
      opensDetail: true,
    },
} satisfies Record<string, (standing: Standing, now: number) => Words | false>;

export type Topic = keyof typeof TEXTS;

/** The notice on that topic as things stand. Nobody hears of an account that is suspended, terminated or closed. */
export function noticeOn(topic: Topic, standing: Standing, { now, settings }: Store) {
  const words: Words | false =
    standing.status === 'active' && !isOver(standing, now) && TEXTS[topic](standing, now);
  if (!words) return undefined;
  const { title, body, opensDetail } = words;
  const [page, action] =
    opensDetail || standing.collection?.state === 'requested'
      ? ['info-detail?', 'Quản lý gói']
      : standing.plan && !standing.on_trial
        ? ['package-v2?status=renewal&', 'Gia hạn ngay']
        : ['package-v2?status=upgrade&', standing.on_trial ? 'Chọn gói' : 'Chọn gói khác'];
  const route = fillPath(`{buy}/${page}objID=${standing.contract_id}&navigationType=webBack`, settings.names);
  const facts: [string, string][] = [
    ['Gói dịch vụ', standing.package_name],
    ['Số đăng nhập', standing.phone],
    ['Hạn sử dụng', expiry(standing)],
  ];
  return { title, body, route, action, facts };
}
