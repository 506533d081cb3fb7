import { LONGEST_TYPED } from '../../src/contract/staff';
import { LONGEST_REASON } from '../../src/contract/staff-orders';
import {
  changeSubscription,
  MOST_DAYS_BY_SUPPORT,
  type SubscriptionChange,
  type SubscriptionSummary,
} from '../../src/contract/staff-subscriptions';
import { call, useMay } from '../api';
import { AskButton, type Action, type Field } from './action';

interface Wording extends Pick<Action, 'text' | 'danger'> {
  label: string;
  done: string;
  field?: Pick<Field, 'label' | 'value' | 'optional'>;
}

const wordingsFor = ({ email }: SubscriptionSummary): Record<SubscriptionChange, Wording> => ({
  confirm: {
    label: 'Xác nhận kích hoạt',
    text: 'Chỉ xác nhận khi tài khoản đã có trên hệ thống dịch vụ. Thời hạn bắt đầu tính từ bây giờ, và khách được báo.',
    done: 'Đã kích hoạt.',
  },
  resend: {
    label: 'Gửi lại kích hoạt',
    text: 'Hệ thống dịch vụ sẽ được yêu cầu mở tài khoản này một lần nữa.',
    done: 'Yêu cầu kích hoạt đang được gửi lại.',
  },
  phone: {
    label: 'Sửa số đăng nhập',
    text: 'Người dùng số mới sẽ nắm tài khoản, và số cũ không đăng nhập được nữa. Hãy xác minh người yêu cầu trước.',
    field: { label: 'Số đăng nhập mới' },
    done: 'Đã đổi số đăng nhập.',
  },
  email: {
    label: 'Sửa email',
    field: { label: 'Email mới (để trống để xóa)', value: email, optional: true },
    done: 'Đã lưu email.',
  },
  days: {
    label: 'Tặng ngày',
    text: `Số ngày được cộng sau hạn dùng, hoặc tính từ hôm nay nếu gói đã hết hạn. Tặng trên ${MOST_DAYS_BY_SUPPORT} ngày cần vai trò Kế toán.`,
    field: { label: 'Số ngày' },
    done: 'Đã tặng ngày.',
  },
  move: {
    label: 'Chuyển hợp đồng',
    text: 'Chủ của hợp đồng mới trở thành người trả tiền. Số đăng nhập và hạn dùng giữ nguyên.',
    field: { label: 'Số hợp đồng mới' },
    done: 'Đã chuyển hợp đồng.',
  },
  suspend: {
    label: 'Tạm ngưng',
    text: 'Khách không dùng và không gia hạn được cho đến khi mở lại. Thời hạn vẫn tiếp tục trôi.',
    danger: true,
    done: 'Đã tạm ngưng.',
  },
  resume: { label: 'Mở lại', done: 'Đã gỡ tạm ngưng của gói.' },
  terminate: {
    label: 'Chấm dứt',
    text: 'Không thể hoàn tác, và khách mất thời hạn còn lại. Việc này không hoàn tiền: muốn hoàn tiền, hãy mở đơn hàng.',
    danger: true,
    done: 'Đã chấm dứt.',
  },
});

function offeredFor(
  { phase, suspended, is_final, can_resend }: SubscriptionSummary,
  isFinance: boolean,
): SubscriptionChange[] {
  if (phase === 'terminated') return isFinance && !is_final ? ['move'] : [];
  const offered: [SubscriptionChange, boolean][] = [
    ['confirm', phase === 'waiting'],
    ['resend', can_resend],
    ['phone', true],
    ['email', true],
    ['days', true],
    ['move', isFinance],
    [suspended === 'subscription' ? 'resume' : 'suspend', true],
    ['terminate', isFinance],
  ];
  return offered.filter(([, is]) => is).map(([change]) => change);
}

/** The buttons that fit its state and the role, or those of them that are in `only`. */
export function SubscriptionActions({ of, only }: { of: SubscriptionSummary; only?: SubscriptionChange[] }) {
  const { id, version, phone } = of;
  const changes = offeredFor(of, useMay()('finance')).filter((change) => only?.includes(change) ?? true);
  return changes.map((change) => {
    const { label, done, field, ...asking } = wordingsFor(of)[change];
    const action: Action = {
      ...asking,
      title: `${label}: ${phone}`,
      fields: [
        ...(field ? [{ ...field, name: 'value', limit: LONGEST_TYPED }] : []),
        { name: 'reason', label: 'Lý do', limit: LONGEST_REASON },
      ],
      confirm: label,
      run: (typed) =>
        call(changeSubscription, {
          id,
          version,
          change,
          value: typed('value'),
          reason: typed('reason'),
        }).then(() => done),
    };
    return (
      <AskButton key={change} action={action} primary={change === 'confirm'}>
        {label}
      </AskButton>
    );
  });
}
