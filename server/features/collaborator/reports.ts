import type { Selectable } from 'kysely';
import { NO_REPORT, type Report } from '../../../src/contract/collaborator';
import * as calls from '../../../src/contract/collaborator';
import type { Page } from '../../../src/contract/page';
import { readDate } from '../../../src/contract/rules/dates';
import { findCustomer } from '../../platform/auth/customers';
import { DAY } from '../../platform/clock';
import type { Tables } from '../../platform/database/tables';
import { failure, refusal } from '../../platform/http/answers';
import { read } from '../../platform/http/read';
import type { FileOwner } from '../../platform/http/callers';
import type { Call } from '../../platform/http/route';
import { send } from '../../platform/http/send';
import { entriesOf, ENTRY_TITLES } from '../commission/wallet';
import { fileToken } from './file-tokens';
import { earningsByMonth, monthOf } from './months';
import { workbook, WORKBOOK_TYPE } from '../../platform/spreadsheets/workbook';

const HEADINGS = ['Thời gian', 'Nội dung', 'Mã tham chiếu', 'Người mua', 'Giá trị đơn (đ)', 'Số tiền (đ)'];

const monthInName = (name: string) => /^hoa-hong-(\d{4}-\d\d)\.xlsx$/.exec(name)?.[1] ?? '';
const titleOf = (month: string) => `Hoa hồng tháng ${month.slice(5)}/${month.slice(0, 4)}`;

export const listReports = read(calls.listReports, async (data, { db, customer }): Promise<Page<Report>> => {
  const { page = 1, page_size: pageSize = 20 } = data;
  const months = [...(await earningsByMonth(db, customer.id))];
  const items = months
    .slice((page - 1) * pageSize, page * pageSize)
    .map(([month, { orders, commission }]) => ({
      id: `hoa-hong-${month}.xlsx`,
      title: titleOf(month),
      orders,
      commission,
    }));
  return { items, has_more: months.length > page * pageSize };
});

export const getReportToken = read(calls.getReportToken, async ({ id }, call) => {
  if (!(await earningsByMonth(call.db, call.customer.id)).has(monthInName(id))) throw refusal(NO_REPORT);
  return fileToken(call, 'report', id);
});

function totalled(entries: Selectable<Tables['commission_entries']>[], label: string) {
  const sum = (column: 'order_total' | 'amount') =>
    entries.reduce((total, entry) => total + entry[column], 0);
  return [
    ...entries.map(({ created_at, kind, reference, buyer_phone, order_total, amount }) => ({
      cells: [new Date(created_at), ENTRY_TITLES[kind], reference, buyer_phone, order_total, amount],
    })),
    { bold: true, cells: [label, '', '', '', sum('order_total'), sum('amount')] },
  ];
}

export async function sendReport({ db, http, ownerId, name }: Call<FileOwner>): Promise<Response> {
  const month = monthInName(name);
  const start = readDate(`${month}-01`);
  if (start === undefined) throw failure(404, NO_REPORT);
  const nearby = await entriesOf(db, ownerId)
    .selectAll()
    .where((where) => where.between('created_at', start, start + 31 * DAY))
    .orderBy('id')
    .execute();
  const entries = nearby.filter(({ created_at }) => monthOf(created_at) === month);
  const payouts = entries.filter(({ kind }) => kind === 'payout');
  const file = await workbook('Hoa hồng', [
    { bold: true, cells: [titleOf(month)] },
    { cells: ['Cộng tác viên', (await findCustomer(db, ownerId))?.fullname ?? ''] },
    { cells: [] },
    { bold: true, cells: HEADINGS },
    ...totalled(
      entries.filter(({ kind }) => kind !== 'payout'),
      'Tổng cộng',
    ),
    // A payout moves money that was earned, perhaps in another month, so it is no part of the month's commission.
    ...(payouts.length ? [{ cells: [] }, ...totalled(payouts, 'Tổng đã chi trả trong tháng')] : []),
  ]);
  return send(http, new Uint8Array(file), 200, {
    'Content-Type': WORKBOOK_TYPE,
    'Content-Disposition': `attachment; filename="${name}"`,
  });
}
