import { formatDateTime } from '../../src/contract/rules/dates';
import { formatMoney } from '../../src/contract/rules/money';
import { LONGEST_TYPED } from '../../src/contract/staff';
import { listInvoices, recordInvoice } from '../../src/contract/staff-queues';
import { call } from '../api';
import { AskButton, type Action } from '../ui/action';
import { OrderLink, TwoLines } from '../ui/labels';
import { Page } from '../ui/page';
import { PagedTable } from '../ui/table';

const record = (order_code: string): Action => ({
  title: `Hóa đơn của đơn ${order_code}`,
  fields: [{ name: 'number', label: 'Số hóa đơn', limit: LONGEST_TYPED }],
  confirm: 'Lưu',
  run: (typed) =>
    call(recordInvoice, { order_code, number: typed('number') }).then(
      () => `Đã ghi số hóa đơn của đơn ${order_code}.`,
    ),
});

export const Invoices = () => (
  <Page title="Hóa đơn chờ xuất" lead="Xuất hóa đơn trên hệ thống hóa đơn điện tử, rồi ghi số vào đây.">
    <PagedTable
      entry={listInvoices}
      request={{}}
      label="Hóa đơn chờ xuất"
      empty="Không có hóa đơn nào chờ xuất."
      keyOf={({ order_code }) => order_code}
      columns={[
        [
          'Đơn hàng',
          ({ order_code, requested_at }) => (
            <TwoLines below={formatDateTime(requested_at)}>
              <OrderLink code={order_code} />
            </TwoLines>
          ),
        ],
        ['Người mua', ({ buyer }) => <TwoLines below={buyer.address}>{buyer.name}</TwoLines>],
        [
          'Mã số thuế, email',
          ({ buyer }) => <TwoLines below={buyer.email}>{buyer.tax_code || 'Cá nhân'}</TwoLines>,
          'short',
        ],
        ['Số tiền', ({ amount }) => formatMoney(amount), 'number'],
        [
          'Thao tác',
          ({ order_code }) => <AskButton action={record(order_code)}>Ghi số hóa đơn</AskButton>,
          'buttons',
        ],
      ]}
    />
  </Page>
);
