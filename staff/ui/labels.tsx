import type { ReactNode } from 'react';
import type { OrderState } from '../../src/contract/order-state';
import { STEP_LABELS } from '../../src/contract/rules/fulfilment';
import type { OrderSummary, Role } from '../../src/contract/staff';
import { useSession } from '../api';
import { customerPlace, orderPlace } from '../places';

export type Tone = 'good' | 'warn' | 'bad' | 'busy' | 'plain';

export const Badge = ({ tone, children }: { tone: Tone; children: ReactNode }) => (
  <span className={`badge ${tone}`}>{children}</span>
);

export const ROLE_LABELS: Record<Role, string> = { support: 'Hỗ trợ', finance: 'Kế toán', admin: 'Quản trị' };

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
  cancelled: 'plain',
} as const;

export const OrderBadges = ({ order: { state, fulfilment, amount } }: { order: OrderSummary }) => (
  <span className="badges">
    {state ? (
      <StateBadge state={state} />
    ) : (
      <Badge tone="plain">{amount ? 'Tiền mặt (COD)' : 'Miễn phí'}</Badge>
    )}
    {fulfilment && <Badge tone={STEP_TONES[fulfilment]}>{STEP_LABELS[fulfilment]}</Badge>}
  </span>
);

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

export function Wordmark() {
  const { provider = '', logo } = useSession().data?.brand ?? {};
  return (
    <p className="wordmark">
      {logo ? <img src={logo} alt="" /> : <span aria-hidden>{provider.charAt(0)}</span>}
      {provider}
    </p>
  );
}
