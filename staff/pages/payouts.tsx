import { formatMoney, groupThousands } from '../../src/contract/rules/money';
import { LONGEST_TYPED } from '../../src/contract/staff';
import { listWallets, recordPayout } from '../../src/contract/staff-books';
import { useChoice } from '../address';
import { call } from '../api';
import { AskButton, type Action } from '../ui/action';
import { Badge, CustomerLink, TwoLines } from '../ui/labels';
import { Page, Tabs } from '../ui/page';
import { PagedTable } from '../ui/table';

const payout = ({
  customer_id,
  fullname,
  balance,
}: {
  customer_id: string;
  fullname: string;
  balance: number;
}): Action => ({
  title: `Chi trả cho ${fullname || customer_id}`,
  text: 'Ghi nhận sau khi đã chuyển tiền. Số tiền được trừ khỏi ví hoa hồng, và người nhận được thông báo.',
  fields: [
    { name: 'amount', label: 'Số tiền (đồng)', value: groupThousands(String(balance)), limit: LONGEST_TYPED },
    { name: 'reference', label: 'Mã chi trả', limit: LONGEST_TYPED },
  ],
  confirm: 'Ghi nhận',
  run: (typed) =>
    call(recordPayout, { customer_id, amount: typed('amount'), reference: typed('reference') }).then(
      () => 'Đã ghi nhận chi trả.',
    ),
});

export function Payouts() {
  const [shown, show] = useChoice('show', ['all', 'overdrawn'], 'all');
  return (
    <Page
      title="Hoa hồng chờ chi trả"
      lead="Cộng tác viên và người giới thiệu còn số dư trong ví. Ví bị âm khi hoa hồng đã chi trả rồi mới bị thu hồi."
    >
      <Tabs
        label="Loại ví"
        tabs={[
          ['all', 'Tất cả'],
          ['overdrawn', 'Ví âm'],
        ]}
        chosen={shown}
        choose={show}
      />
      <PagedTable
        entry={listWallets}
        request={{ overdrawn: shown === 'overdrawn' }}
        label="Ví hoa hồng"
        empty={shown === 'all' ? 'Không có hoa hồng nào chờ chi trả.' : 'Không có ví nào bị âm.'}
        keyOf={({ customer_id }) => customer_id}
        columns={[
          [
            'Người nhận',
            ({ customer_id, fullname }) => (
              <TwoLines below={customer_id}>
                <CustomerLink id={customer_id} name={fullname} />
              </TwoLines>
            ),
          ],
          ['Số điện thoại', ({ phone }) => phone],
          ['Đã chi trả', ({ paid_out }) => formatMoney(paid_out), 'number'],
          ['Số dư', ({ balance }) => formatMoney(balance), 'number'],
          [
            'Thao tác',
            (wallet) =>
              wallet.balance > 0 ? (
                <AskButton action={payout(wallet)}>Ghi nhận chi trả</AskButton>
              ) : (
                <Badge tone="warn">Cần thu hồi</Badge>
              ),
            'buttons',
          ],
        ]}
      />
    </Page>
  );
}
