// The day's close as a workbook: the screen's rows, and then every charge and every refund behind them.
import { Readable } from 'node:stream';
import { sql } from 'kysely';
import { formatDate, formatIsoDate } from '../../src/contract/rules/dates';
import * as books from '../../src/contract/staff-books';
import { CAUSE_LABELS, CHANNEL_LABELS } from '../../src/contract/staff-orders';
import { takingsIn } from '../orders/books';
import { audit } from '../platform/audit';
import { DAY } from '../platform/clock';
import type { ChargeState } from '../platform/database/schema/orders';
import { slicesOf, type Span } from '../platform/database/slices';
import type { Database } from '../platform/database/tables';
import { readAs } from '../platform/http/body';
import { raw } from '../platform/http/read';
import { send } from '../platform/http/send';
import { errorFields } from '../platform/log';
import { streamedWorkbook, WORKBOOK_TYPE } from '../platform/spreadsheets/workbook';
import { spanOf, startOfDay } from './takings';

const STATES: Record<ChargeState, string> = {
  PAID: 'Đã giao',
  REVIEW: 'Chờ xử lý',
  REFUNDING: 'Đang hoàn tiền',
  REFUNDED: 'Đã hoàn tiền',
};

const VERDICTS = new Map(Object.entries({ ...CAUSE_LABELS, review: CAUSE_LABELS.undeliverable }));

const MONEY_HEADINGS = ['Thời gian', 'Kênh thanh toán', 'Mã giao dịch', 'Mã đơn hàng', 'Số tiền'];
const ORDER_CODE = sql<string>`coalesce((select code from orders where orders.id = order_id), order_id)`.as(
  'code',
);

async function* summaryRows(db: Database, span: Span) {
  const amounts = (figures: books.Figures) => books.MEASURES.map((measure) => figures[measure]);
  let totals = books.totalsOf([]);
  for await (const row of takingsIn(db, span)) {
    totals = books.totalsOf([totals, row]);
    yield {
      cells: [formatDate(startOfDay(row.day)), row.product, CHANNEL_LABELS[row.gateway], ...amounts(row)],
    };
  }
  yield { cells: ['Tổng cộng', '', '', ...amounts(totals)], bold: true };
}

async function* chargeRows(db: Database, span: Span) {
  const charges = db
    .selectFrom('charges')
    .select([
      'received_at',
      'gateway',
      'transaction_id',
      ORDER_CODE,
      'amount',
      'attempt_id',
      'outcome',
      'state',
    ])
    .orderBy('received_at');
  for await (const within of slicesOf(db, 'charges', 'received_at', span)) {
    for (const row of await charges.where(within).execute()) {
      const { received_at, gateway, transaction_id, code, amount, attempt_id, outcome, state } = row;
      const money = [new Date(received_at), CHANNEL_LABELS[gateway], transaction_id, code, amount];
      // Money that was held at first may have been delivered since.
      const remark = state === 'PAID' || outcome === 'delivered' ? '' : (VERDICTS.get(outcome) ?? '');
      yield { cells: [...money, attempt_id ?? '', STATES[state], remark] };
    }
  }
}

async function* refundRows(db: Database, span: Span) {
  const refunds = db
    .selectFrom('refunds')
    .select(['settled_at', 'gateway', 'transaction_id', ORDER_CODE, 'amount', 'id', 'ordered_by', 'reason'])
    .$narrowType<{ settled_at: number }>()
    .where('state', '=', 'done')
    .orderBy('settled_at');
  for await (const within of slicesOf(db, 'refunds', 'settled_at', span)) {
    for (const row of await refunds.where(within).execute()) {
      const { settled_at, gateway, transaction_id, code, amount, id, ordered_by, reason } = row;
      const money = [new Date(settled_at), CHANNEL_LABELS[gateway], transaction_id, code, amount];
      yield { cells: [...money, id, ordered_by ?? 'Hệ thống', VERDICTS.get(reason) ?? reason] };
    }
  }
}

export const exportBooks = raw(books.exportTakings, async (call) => {
  const { db, http, log } = call;
  const span = spanOf(readAs(books.exportTakings.request, http.req.query()));
  const days = [span.start, span.end - DAY];
  await audit(call, call.staff.name, { action: 'exported', detail: days.map(formatDate).join(' – ') });
  const measures = books.MEASURES.map((measure) => books.MEASURE_LABELS[measure]);
  const file = streamedWorkbook([
    {
      name: 'Chốt ngày',
      headings: ['Ngày', 'Sản phẩm', 'Kênh thanh toán', ...measures],
      rows: summaryRows(db, span),
    },
    {
      name: 'Khoản thu',
      headings: [...MONEY_HEADINGS, 'Mã tham chiếu', 'Trạng thái', 'Ghi chú'],
      rows: chargeRows(db, span),
    },
    {
      name: 'Khoản hoàn',
      headings: [...MONEY_HEADINGS, 'Mã hoàn tiền', 'Người hoàn', 'Lý do'],
      rows: refundRows(db, span),
    },
  ]).on('error', (error) => log('warn', 'export broke off', errorFields(error)));
  return send(http, Readable.toWeb(file) as ReadableStream, 200, {
    'Content-Type': WORKBOOK_TYPE,
    'Content-Disposition': `attachment; filename="chot-ngay_${days.map(formatIsoDate).join('_')}.xlsx"`,
    // Else nginx would keep the first bytes back, and the browser would show no download for a long while.
    'X-Accel-Buffering': 'no',
  });
});
