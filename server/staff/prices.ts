import { formatDateTime } from '../../src/contract/rules/dates';
import { formatMoney } from '../../src/contract/rules/money';
import * as calls from '../../src/contract/staff-catalogue';
import { lock } from '../platform/database/dialect';
import { refusal } from '../platform/http/answers';
import { readAs } from '../platform/http/body';
import { raw, read } from '../platform/http/read';
import { send } from '../platform/http/send';
import type { Store } from '../platform/services';
import { workbook, WORKBOOK_TYPE } from '../platform/spreadsheets/workbook';
import { PACKAGE_COLUMNS } from '../sellers/subscription/import-packages';
import { laterLists, listInForce, LONGEST_TRIAL, plansAt } from '../sellers/subscription/price-list';
import { act, alreadyDone } from './audit';
import { AMOUNT, readOptional, readRequired } from './typed-cells';

const plansOf = ({ db }: Store, startsAt: number) =>
  plansAt(db, startsAt).orderBy('devices').orderBy('id').orderBy('months');

const priceLists = read(calls.listPriceLists, async (_data, call) => {
  const inForce = await listInForce(call);
  const lists = [];
  for (const starts_at of [inForce, ...(await laterLists(call))]) {
    const plans = await plansOf(call, starts_at)
      .select([
        'starts_at',
        'package_id',
        'months',
        'name',
        'price',
        'list_price',
        'recommended',
        'trial_days',
      ])
      .execute();
    lists.push({
      starts_at,
      is_in_force: starts_at === inForce,
      plans: plans.map((plan) => ({ ...plan, recommended: plan.recommended === 1 })),
    });
  }
  return lists;
});

const HEADINGS = [
  'Mã gói',
  'Tên gói',
  'Số thiết bị',
  'Số tháng',
  'Tên gói cước',
  'Giá bán',
  'Giá gốc',
  'Đề xuất',
  'Số ngày dùng thử',
  'Từ ngày',
];

/** The list in force has no date in its file, so that staff can give their changes one. */
const exportPriceList = raw(calls.exportPriceList, async (call) => {
  const asked = readAs(calls.exportPriceList.request, call.http.req.query());
  const plans = await plansOf(call, Number(asked.starts_at)).selectAll().execute();
  const rows = plans.map((plan) => ({
    cells: [
      ...[
        String(plan.id),
        plan.name,
        plan.devices,
        plan.months,
        plan.title,
        plan.price,
        plan.list_price ?? '',
      ],
      plan.recommended ? 'có' : '',
      plan.trial_days || '',
      plan.starts_at > call.now ? new Date(plan.starts_at) : '',
    ],
  }));
  return send(call.http, await workbook('Bảng giá', [{ cells: HEADINGS, bold: true }, ...rows]), 200, {
    'Content-Type': WORKBOOK_TYPE,
    'Content-Disposition': 'attachment; filename="bang-gia.xlsx"',
  });
});

const savePlan = act(calls.savePlan, async ({ starts_at, package_id, months, ...typed }, call) => {
  const price = readRequired(typed.price, 'Giá bán', AMOUNT);
  const list_price = readOptional(typed.list_price, 'Giá gốc', AMOUNT);
  if (list_price !== null && list_price < price) throw refusal('Giá gốc không được thấp hơn giá bán.');
  const trial_days =
    readOptional(typed.trial_days, 'Số ngày dùng thử', [
      PACKAGE_COLUMNS.trial_days.cell,
      `số từ 0 đến ${LONGEST_TRIAL}`,
    ]) ?? 0;
  await lock(call.db, 'import');
  const ofPackage = call.db.updateTable('plans').where((where) => where.and({ starts_at, package_id }));
  await ofPackage.set({ trial_days, ...(typed.recommended && { recommended: 0 }) }).execute();
  const saved = await ofPackage
    .set({ price, list_price, recommended: typed.recommended ? 1 : 0 })
    .where('months', '=', months)
    .returning('months')
    .executeTakeFirst();
  if (!saved || starts_at < (await listInForce(call)))
    throw refusal('Bảng giá vừa thay đổi. Vui lòng đóng hộp này và chọn lại gói cước.');
  const detail = [
    `Gói ${package_id}, ${months} tháng`,
    formatMoney(price),
    list_price && `giá gốc ${formatMoney(list_price)}`,
    trial_days && `dùng thử ${trial_days} ngày`,
    typed.recommended && 'đề xuất',
    starts_at > call.now && `từ ${formatDateTime(starts_at)}`,
  ];
  return { action: 'price set', detail: detail.filter(Boolean).join(' · ') };
});

const dropPriceList = act(calls.dropPriceList, async ({ starts_at }, { db, now }) => {
  if (starts_at <= now) throw refusal('Bảng giá này đã có hiệu lực, nên không hủy được nữa.');
  await lock(db, 'import');
  const { numDeletedRows } = await db
    .deleteFrom('plans')
    .where('starts_at', '=', starts_at)
    .executeTakeFirst();
  if (!numDeletedRows) throw alreadyDone();
  return { action: 'prices dropped', detail: `Từ ${formatDateTime(starts_at)}` };
});

export const priceHandlers = [priceLists, exportPriceList, savePlan, dropPriceList];
