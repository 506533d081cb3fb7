import { formatDateTime } from '../../src/contract/rules/dates';
import { formatMoney } from '../../src/contract/rules/money';
import { CHANNEL_LABELS } from '../../src/contract/staff-orders';
import { listReview } from '../../src/contract/staff-queues';
import { ChargeActions, problemOf } from '../ui/charge-actions';
import { OrderLink, TwoLines } from '../ui/labels';
import { Page } from '../ui/page';
import { PagedTable } from '../ui/table';

export const Review = () => (
  <Page title="Tiền chờ xử lý" lead="Tiền đã nhận mà hệ thống không tự giao hay tự hoàn được.">
    <PagedTable
      entry={listReview}
      request={{}}
      label="Tiền chờ xử lý"
      empty="Không có khoản tiền nào chờ xử lý."
      keyOf={(charge) => `${charge.payment_id} ${charge.transaction_id}`}
      columns={[
        [
          'Đơn hàng',
          (charge) => (
            <TwoLines below={formatDateTime(charge.received_at)}>
              <OrderLink code={charge.order_code} />
            </TwoLines>
          ),
        ],
        [
          'Vấn đề',
          (charge) => (
            <TwoLines below={`${CHANNEL_LABELS[charge.gateway]} · ${charge.transaction_id}`}>
              {problemOf(charge)}
              {charge.advice && <small>{charge.advice}</small>}
            </TwoLines>
          ),
        ],
        ['Số tiền', ({ part_owed, left }) => formatMoney(part_owed || left), 'number'],
        ['Thao tác', (charge) => <ChargeActions charge={charge} />, 'buttons'],
      ]}
    />
  </Page>
);
