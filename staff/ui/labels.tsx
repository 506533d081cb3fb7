import type { ReactNode } from 'react';
import type { OrderState } from '../../src/contract/order-state';
import { STEP_LABELS } from '../../src/contract/rules/fulfilment';
import { formatMoney } from '../../src/contract/rules/money';
import type { OrderSummary, Role } from '../../src/contract/staff';
import { CAUSE_LABELS } from '../../src/contract/staff-orders';
import { useSession } from '../api';
import { customerPlace, orderPlace } from '../places';

export type Tone = 'good' | 'warn' | 'bad' | 'busy' | 'plain';

export const Badge = ({ tone, children }: { tone: Tone; children: ReactNode }) => (
  <span className={`badge ${tone}`}>{children}</span>
);

export const ROLE_LABELS: Record<Role, string> = {
  support: 'Hỗ trợ',
  finance: 'Kế toán',
  catalogue: 'Danh mục',
  admin: 'Quản trị',
};

const STATES: Record<OrderState, [Tone, string]> = {
  OPEN: ['plain', 'Chưa thanh toán'],
  PROCESSING: ['busy', 'Đang thanh toán'],
  PAID: ['good', 'Đã thanh toán'],
  FAILED: ['bad', 'Thanh toán thất bại'],
  EXPIRED: ['plain', 'Hết hiệu lực'],
  REVIEW: ['warn', 'Chờ xử lý'],
  REFUNDING: ['busy', 'Đang hoàn tiền'],
  REFUNDED: ['plain', 'Đã hoàn tiền'],
};

export const StateBadge = ({ state }: { state: OrderState }) => (
  <Badge tone={STATES[state][0]}>{STATES[state][1]}</Badge>
);

const STEP_TONES = {
  packed: 'busy',
  shipped: 'busy',
  delivered: 'good',
  returned: 'plain',
  lost: 'bad',
  cancelled: 'plain',
} as const;

const EXTRAS = {
  REVIEW: ['warn', 'Khoản thừa chờ xử lý'],
  REFUNDING: ['busy', 'Đang hoàn khoản thừa'],
  REFUNDED: ['plain', 'Đã hoàn khoản thừa'],
} as const;

/** An unpaid order that was closed shows why, in place of its state. */
export function OrderBadges({ order }: { order: OrderSummary }) {
  const { state, cause, fulfilment, amount, extra_state, part_refunded, part_owed } = order;
  const isClosed = cause && (state === 'EXPIRED' || state === 'FAILED');
  const extra = extra_state && extra_state !== 'PAID' && EXTRAS[extra_state];
  return (
    <span className="badges">
      {!state && <Badge tone="plain">{amount ? 'Tiền mặt (COD)' : 'Miễn phí'}</Badge>}
      {state && !isClosed && <StateBadge state={state} />}
      {cause && cause !== 'taken_back' && <Badge tone="plain">{CAUSE_LABELS[cause]}</Badge>}
      {fulfilment && <Badge tone={STEP_TONES[fulfilment]}>{STEP_LABELS[fulfilment]}</Badge>}
      {part_refunded > 0 && !cause && <Badge tone="plain">Đã hoàn {formatMoney(part_refunded)}</Badge>}
      {part_owed > 0 && <Badge tone="warn">Chờ hoàn {formatMoney(part_owed)}</Badge>}
      {extra && <Badge tone={extra[0]}>{extra[1]}</Badge>}
    </span>
  );
}

export const OrderLink = ({ code }: { code: string }) => (
  <a className="code" href={orderPlace(code)}>
    {code}
  </a>
);

export const CustomerLink = ({ id, name }: { id: string; name?: string }) => (
  <a href={customerPlace(id)}>{name || id}</a>
);

/** A cell's main text, with a quieter line below it. */
export const TwoLines = ({ children, below }: { children: ReactNode; below: ReactNode }) => (
  <>
    {children}
    <small>{below}</small>
  </>
);

/** A count, with its share of the stage before it below. */
export const Share = ({ count, of = 0 }: { count: number; of?: number }) => (
  <TwoLines below={of ? `${Math.round((100 * count) / of)}%` : ''}>{count.toLocaleString('vi-VN')}</TwoLines>
);

export function Wordmark() {
  const { provider = '', logo } = useSession().data?.brand ?? {};
  return (
    <p className="wordmark">
      {logo ? <img src={logo} alt="" /> : <span aria-hidden>{provider.charAt(0)}</span>}
      {provider}
    </p>
  );
}
