// The day's close. The screen and the spreadsheet show the same rows.
import { formatDate, formatIsoDate, readDate, VIETNAM_OFFSET } from '../../src/contract/rules/dates';
import * as books from '../../src/contract/staff-books';
import { CHANNEL_LABELS } from '../../src/contract/staff-orders';
import { audit } from '../platform/audit';
import { DAY } from '../platform/clock';
import { owedBefore, readTakings, type Span } from '../orders/books';
import { refusal } from '../platform/http/answers';
import { readAs } from '../platform/http/body';
import { raw, read } from '../platform/http/read';
import { send } from '../platform/http/send';
import { workbook, WORKBOOK_TYPE } from '../platform/spreadsheets/workbook';

export function startOfDay(typed: string): number {
  const time = readDate(typed);
  if (time === undefined) throw refusal('Ngày không hợp lệ.');
  return time - ((time + VIETNAM_OFFSET) % DAY);
}

function spanOf({ from, to }: books.Period): Span {
  const [start, end] = [startOfDay(from), startOfDay(to) + DAY];
  if (end <= start) throw refusal('Ngày kết thúc không được trước ngày bắt đầu.');
  if (end - start > books.LONGEST_PERIOD_DAYS * DAY)
    throw refusal(`Mỗi lần chỉ xem được tối đa ${books.LONGEST_PERIOD_DAYS} ngày.`);
  return { start, end };
}

const takings = read(books.getTakings, async (period, { db }) => {
  const span = spanOf(period);
  return { rows: await readTakings(db, span), owed_before: await owedBefore(db, span.start) };
});

const spreadsheet = raw(books.exportTakings, async (call) => {
  const span = spanOf(readAs(books.exportTakings.request, call.http.req.query()));
  const rows = await readTakings(call.db, span);
  const amounts = (figures: books.Figures) => books.MEASURES.map((measure) => figures[measure]);
  const file = await workbook('Chốt ngày', [
    {
      cells: [
        'Ngày',
        'Sản phẩm',
        'Kênh thanh toán',
        ...books.MEASURES.map((measure) => books.MEASURE_LABELS[measure]),
      ],
      bold: true,
    },
    ...rows.map((row) => ({
      cells: [formatDate(startOfDay(row.day)), row.product, CHANNEL_LABELS[row.gateway], ...amounts(row)],
    })),
    { cells: ['Tổng cộng', '', '', ...amounts(books.totalsOf(rows))], bold: true },
  ]);
  const days = [span.start, span.end - DAY];
  await audit(call, call.staff.name, { action: 'exported', detail: days.map(formatDate).join(' – ') });
  return send(call.http, new Uint8Array(file), 200, {
    'Content-Type': WORKBOOK_TYPE,
    'Content-Disposition': `attachment; filename="chot-ngay_${days.map(formatIsoDate).join('_')}.xlsx"`,
  });
});

export const takingsHandlers = [takings, spreadsheet];
