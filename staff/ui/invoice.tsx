import type { InvoiceLine } from '../../src/contract/events';
import { formatMoney } from '../../src/contract/rules/money';
import { LONGEST_TYPED } from '../../src/contract/staff';
import type { Invoice } from '../../src/contract/staff-orders';
import { recordInvoice } from '../../src/contract/staff-queues';
import { call } from '../api';
import { AskButton } from './action';
import { Table, type Column } from './table';

export const KIND_LABELS = { invoice: 'Hóa đơn', adjustment: 'Điều chỉnh giảm' };

const known = (amount: number | null) => (amount === null ? '–' : formatMoney(amount));

const COLUMNS: Column<InvoiceLine>[] = [
  ['Hàng hóa, dịch vụ', ({ name }) => name],
  ['Đơn vị', ({ unit }) => unit || '–'],
  ['Số lượng', ({ quantity }) => quantity || '–', 'number'],
  ['Đơn giá trước thuế', ({ price_before_vat }) => known(price_before_vat), 'number'],
  ['Tiền trước thuế', ({ amount_before_vat }) => known(amount_before_vat), 'number'],
  ['Thuế suất', ({ vat_rate }) => vat_rate || 'Chưa khai báo', 'number'],
  ['Tiền thuế', ({ vat }) => known(vat), 'number'],
  ['Thành tiền', ({ amount }) => formatMoney(amount), 'number'],
];

/** Shows what to issue, and takes its number. An adjustment waits for its invoice. */
export function RecordNumber({ invoice }: { invoice: Invoice }) {
  const { id, order_code, kind, adjusts, amount, lines, buyer } = invoice;
  if (kind === 'adjustment' && !adjusts) return <small>Chờ hóa đơn gốc</small>;
  return (
    <AskButton
      action={{
        title: `${KIND_LABELS[kind]} của đơn ${order_code}`,
        text: `${adjusts ? `Hóa đơn số ${adjusts} giảm` : 'Tổng cộng'} ${formatMoney(amount)}. Tiền của mỗi dòng đã trừ phần giảm giá.`,
        effects: [
          `Người mua: ${[buyer.name, buyer.tax_code, buyer.address, buyer.email].filter(Boolean).join(' · ')}`,
        ],
        details: <Table label="Các dòng" empty="" rows={lines} keyOf={(line) => line.id} columns={COLUMNS} />,
        fields: [{ name: 'number', label: 'Số hóa đơn', limit: LONGEST_TYPED }],
        confirm: 'Lưu',
        run: (typed) =>
          call(recordInvoice, { id, order_code, number: typed('number') }).then(
            () => `Đã ghi số hóa đơn của đơn ${order_code}.`,
          ),
      }}
    >
      Ghi số hóa đơn
    </AskButton>
  );
}
