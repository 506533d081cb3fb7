import { formatDateTime } from '../../src/contract/rules/dates';
import { formatMoney } from '../../src/contract/rules/money';
import { CHANNEL_LABELS, LONGEST_REASON } from '../../src/contract/staff-orders';
import * as calls from '../../src/contract/staff-unsettled';
import { call, useMay } from '../api';
import { ActButton, AskButton, type Action, type Field } from '../ui/action';
import { OrderLink, TwoLines } from '../ui/labels';
import { Page } from '../ui/page';
import { PagedTable } from '../ui/table';

type Row = calls.Unsettled;

function problemOf({ kind, reason, gateway }: Row): string {
  const name = CHANNEL_LABELS[gateway];
  const what = kind === 'refund' ? 'Hoàn tiền' : 'Thanh toán';
  return {
    suspicious: `Khách đã bị trừ tiền, ${name} nghi ngờ gian lận (mã 07). Hãy duyệt hoặc từ chối trên trang quản trị ${name}.`,
    reported_paid: `${name} báo đã thu tiền, nhưng khi hỏi lại thì chưa xác nhận.`,
    under_way: `${what}: ${name} báo vẫn đang xử lý.`,
    no_answer: `${what}: ${name} không trả lời.`,
    not_taken: `${what}: ${name} chưa nhận yêu cầu.`,
  }[reason];
}

const GROUNDS: Field = { name: 'reason', label: 'Căn cứ', limit: LONGEST_REASON };

function attemptDecisions({ id, amount, gateway, transaction_id }: Row): Action[] {
  const [sum, name] = [formatMoney(amount), CHANNEL_LABELS[gateway]];
  const settle = (transaction: string | null, reason: string) =>
    call(calls.settleAttempt, { id, transaction_id: transaction, reason });
  return [
    {
      title: `${name} đã thu ${sum}`,
      text: `Chỉ dùng khi trang quản trị ${name} cho thấy giao dịch ${id} thành công và chưa hoàn. Đơn hàng sẽ được giao, hoặc được hoàn tiền nếu không còn giao được.`,
      fields: [
        { name: 'transaction', label: `Mã giao dịch tại ${name}`, value: transaction_id, limit: 100 },
        GROUNDS,
      ],
      confirm: 'Đã thu',
      run: (typed) => settle(typed('transaction'), typed('reason')).then(() => `Đã ghi nhận thu ${sum}.`),
    },
    {
      title: `${name} không thu ${sum}`,
      text: `Chỉ dùng khi trang quản trị ${name} cho thấy giao dịch ${id} thất bại, bị từ chối hoặc không có. Hệ thống sẽ thôi hỏi ${name}, và khách có thể thanh toán lại.`,
      fields: [GROUNDS],
      confirm: 'Không thu',
      danger: true,
      run: (typed) => settle(null, typed('reason')).then(() => 'Đã ghi nhận là không thu được tiền.'),
    },
  ];
}

function refundDecisions({ id, amount, gateway }: Row): Action[] {
  const [sum, name] = [formatMoney(amount), CHANNEL_LABELS[gateway]];
  const settle = (returned: boolean, reason: string) => call(calls.settleRefund, { id, returned, reason });
  return [
    {
      title: `Khách đã được hoàn ${sum}`,
      text: `Chỉ dùng khi trang quản trị ${name} cho thấy tiền đã được hoàn. Hệ thống không chuyển tiền, và sẽ báo với khách là đã hoàn.`,
      fields: [GROUNDS],
      confirm: 'Đã hoàn',
      run: (typed) => settle(true, typed('reason')).then(() => `Đã ghi nhận hoàn ${sum}.`),
    },
    {
      title: `Dừng hoàn ${sum} qua ${name}`,
      text: `Chỉ dùng khi chắc chắn ${name} sẽ không hoàn khoản này, nếu không khách có thể nhận tiền hai lần. Khoản tiền sẽ chuyển sang "Tiền chờ xử lý" để hoàn bằng cách khác.`,
      fields: [GROUNDS],
      confirm: 'Dừng hoàn',
      danger: true,
      run: (typed) =>
        settle(false, typed('reason')).then(() => 'Đã dừng. Khoản tiền nằm ở "Tiền chờ xử lý".'),
    },
  ];
}

function Decisions({ row }: { row: Row }) {
  const { kind, id } = row;
  const decisions = useMay()('finance') ? (kind === 'refund' ? refundDecisions : attemptDecisions)(row) : [];
  const ask = () =>
    call(calls.askAgain, { kind, id }).then(() => 'Hệ thống sẽ hỏi lại cổng trong ít phút tới.');
  return (
    <div className="buttons">
      <ActButton run={ask}>Hỏi lại</ActButton>
      {decisions.map((action) => (
        <AskButton key={action.confirm} action={action}>
          {action.confirm}
        </AskButton>
      ))}
    </div>
  );
}

export const Unsettled = () => (
  <Page
    title="Chờ cổng"
    lead="Thanh toán và hoàn tiền chưa có kết quả sau hai ngày, hoặc cần người quyết định. Hệ thống vẫn hỏi cổng mỗi giờ. Hãy tra trên trang quản trị của cổng trước khi kết luận."
  >
    <PagedTable
      entry={calls.listUnsettled}
      request={{}}
      label="Giao dịch chờ cổng"
      empty="Không có giao dịch nào chờ cổng quá lâu."
      keyOf={({ id }) => id}
      columns={[
        [
          'Đơn hàng',
          ({ order_code, created_at }) => (
            <TwoLines below={formatDateTime(created_at)}>
              <OrderLink code={order_code} />
            </TwoLines>
          ),
        ],
        [
          'Vấn đề',
          (row) => (
            <TwoLines below={[row.reference, row.transaction_id].filter(Boolean).join(' · ')}>
              {problemOf(row)}
            </TwoLines>
          ),
        ],
        ['Số tiền', ({ amount }) => formatMoney(amount), 'number'],
        ['Thao tác', (row) => <Decisions row={row} />, 'buttons'],
      ]}
    />
  </Page>
);
