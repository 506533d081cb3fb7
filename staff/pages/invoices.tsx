import { formatDateTime } from '../../src/contract/rules/dates';
import { formatMoney } from '../../src/contract/rules/money';
import { listInvoices } from '../../src/contract/staff-queues';
import { KIND_LABELS, RecordNumber } from '../ui/invoice';
import { OrderLink, TwoLines } from '../ui/labels';
import { Page } from '../ui/page';
import { PagedTable } from '../ui/table';

export const Invoices = () => (
  <Page title="Hóa đơn chờ xuất" lead="Xuất hóa đơn trên hệ thống hóa đơn điện tử, rồi ghi số vào đây.">
    <PagedTable
      entry={listInvoices}
      request={{}}
      label="Hóa đơn chờ xuất"
      empty="Không có hóa đơn nào chờ xuất."
      keyOf={({ id }) => id}
      columns={[
        [
          'Đơn hàng',
          ({ order_code, requested_at }) => (
            <TwoLines below={formatDateTime(requested_at)}>
              <OrderLink code={order_code} />
            </TwoLines>
          ),
        ],
        [
          'Loại',
          ({ kind, adjusts }) => (
            <TwoLines below={adjusts && `cho số ${adjusts}`}>{KIND_LABELS[kind]}</TwoLines>
          ),
          'short',
        ],
        ['Người mua', ({ buyer }) => <TwoLines below={buyer.address}>{buyer.name}</TwoLines>],
        [
          'Mã số thuế, email',
          ({ buyer }) => <TwoLines below={buyer.email}>{buyer.tax_code || 'Cá nhân'}</TwoLines>,
          'short',
        ],
        ['Số tiền', ({ kind, amount }) => formatMoney(kind === 'invoice' ? amount : -amount), 'number'],
        ['Thao tác', (invoice) => <RecordNumber invoice={invoice} />, 'buttons'],
      ]}
    />
  </Page>
);
