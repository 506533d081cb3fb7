import { formatDateTime } from '../../src/contract/rules/dates';
import { listAuditTrail, LONGEST_TYPED, STAFF_ACTIONS, type StaffAction } from '../../src/contract/staff';
import { dayIn, useAddress, useChoice } from '../address';
import { DayField } from '../ui/day-field';
import { OrderLink } from '../ui/labels';
import { Page } from '../ui/page';
import { PagedTable } from '../ui/table';

const ACTIONS = Object.keys(STAFF_ACTIONS) as StaffAction[];

/** Like a day, it counts on Enter or when it is left. */
function TextFilter({ name, label }: { name: string; label: string }) {
  const [{ [name]: value = '' }, change] = useAddress();
  const take = (input: HTMLInputElement) =>
    input.value.trim() !== value && change({ [name]: input.value.trim() });
  return (
    <label>
      {label}
      <input
        ref={(input) => {
          if (input && input !== document.activeElement) input.value = value;
        }}
        maxLength={LONGEST_TYPED}
        onKeyDown={({ key, currentTarget }) => key === 'Enter' && take(currentTarget)}
        onBlur={({ currentTarget }) => take(currentTarget)}
      />
    </label>
  );
}

export function AuditTrail() {
  const [address, change] = useAddress();
  const [action, chooseAction] = useChoice('action', ['', ...ACTIONS], '');
  const { account, order_code } = address;
  const filters = {
    account,
    order_code,
    action: action || undefined,
    from: dayIn(address.from),
    to: dayIn(address.to),
  };
  return (
    <Page
      title="Nhật ký"
      lead="Mọi thao tác của nhân viên, kể cả lần đăng nhập sai. Không ai sửa hay xóa được từ trang này."
    >
      <div className="filters stacked">
        <label>
          Thao tác
          <select
            value={action}
            onChange={(event) => chooseAction(event.currentTarget.value as typeof action)}
          >
            <option value="">Tất cả</option>
            {ACTIONS.map((key) => (
              <option key={key} value={key}>
                {STAFF_ACTIONS[key]}
              </option>
            ))}
          </select>
        </label>
        <TextFilter name="account" label="Tài khoản" />
        <TextFilter name="order_code" label="Mã đơn hàng" />
        <DayField optional label="Từ ngày" day={filters.from ?? ''} choose={(from) => change({ from })} />
        <DayField optional label="Đến ngày" day={filters.to ?? ''} choose={(to) => change({ to })} />
      </div>
      <PagedTable
        entry={listAuditTrail}
        request={filters}
        label="Nhật ký"
        empty={
          Object.values(filters).some(Boolean)
            ? 'Không có thao tác nào khớp với bộ lọc.'
            : 'Chưa có thao tác nào.'
        }
        keyOf={({ id }) => id}
        columns={[
          ['Thời gian', ({ created_at }) => formatDateTime(created_at), 'short'],
          [
            'Tài khoản',
            (entry) => entry.account ?? (entry.action === 'sign-in failed' ? 'Không rõ' : 'Dòng lệnh'),
            'short',
          ],
          ['Thao tác', (entry) => STAFF_ACTIONS[entry.action], 'short'],
          ['Đơn hàng', (entry) => entry.order_code && <OrderLink code={entry.order_code} />],
          ['Chi tiết', ({ detail }) => detail],
        ]}
      />
    </Page>
  );
}
