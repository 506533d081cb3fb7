// The staff console's figures, payouts, links and feedback.
import {
  array,
  boolean,
  enums,
  integer,
  nullable,
  optional,
  string,
  type,
  unknown,
  type Infer,
} from 'superstruct';
import { defineCall, Nothing } from './call';
import { PageRequest, pageShape, paging } from './page';
import { Done, STAFF_API, typed } from './staff';
import { CHANNELS } from './staff-orders';

const LONGEST_PERIOD_DAYS = 92;

/** Why a period of so many days cannot be read, if it cannot. */
export function periodFault(days: number): string | undefined {
  if (days < 1) return 'Ngày kết thúc không được trước ngày bắt đầu.';
  return days > LONGEST_PERIOD_DAYS ? `Mỗi lần chỉ xem được tối đa ${LONGEST_PERIOD_DAYS} ngày.` : undefined;
}

export const MEASURES = ['sales', 'received', 'refunds', 'owed', 'cash_due'] as const;
export type Measure = (typeof MEASURES)[number];
export type Figures = Record<Measure, number>;

export const MEASURE_LABELS: Record<Measure, string> = {
  sales: 'Doanh số',
  received: 'Đã thu',
  refunds: 'Đã hoàn',
  owed: 'Còn nợ khách',
  cash_due: 'COD chưa thu',
};

const TakingsRow = type({
  /** `yyyy-mm-dd`, in Vietnam. */
  day: string(),
  product: string(),
  gateway: enums(CHANNELS),
  /** Money whose order was delivered that day. A cash order counts when it arrives. */
  sales: integer(),
  /** All money that came that day, whatever became of it. */
  received: integer(),
  refunds: integer(),
  /** Of that day's money, what is still neither delivered nor returned. */
  owed: integer(),
  /** Of that day's cash orders, what is still to be collected. */
  cash_due: integer(),
});
export type TakingsRow = Infer<typeof TakingsRow>;

export function totalsOf(rows: Figures[]): Figures {
  const totals = { sales: 0, received: 0, refunds: 0, owed: 0, cash_due: 0 };
  for (const row of rows) for (const measure of MEASURES) totals[measure] += row[measure];
  return totals;
}

/** Both days count. */
const Period = type({ from: typed, to: typed });
export type Period = Infer<typeof Period>;

export const getTakings = defineCall({
  purpose: 'read sales, refunds and money owed, by day, product and gateway',
  path: `${STAFF_API}/takings`,
  caller: 'finance',
  request: Period,
  answer: type({ rows: array(TakingsRow) }),
});

export const getBalances = defineCall({
  purpose: 'read what is outstanding now, whichever day it dates from',
  path: `${STAFF_API}/balances`,
  caller: 'finance',
  request: Nothing,
  /** `overdrawn` is commission that was paid out and then taken back. */
  answer: type({ owed: integer(), cash_due: integer(), overdrawn: integer() }),
});

export const exportTakings = defineCall({
  purpose: 'download the takings as a workbook, with a row for each charge and refund',
  path: `${STAFF_API}/takings.xlsx`,
  method: 'GET',
  caller: 'finance',
  request: Period,
  answer: unknown(),
  file: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
});

export const listWallets = defineCall({
  purpose: 'list the wallets that are not empty, or only the overdrawn ones, the largest balance first',
  path: `${STAFF_API}/wallets`,
  caller: 'finance',
  request: type({ ...paging, overdrawn: optional(boolean()) }),
  answer: pageShape(
    type({
      customer_id: string(),
      fullname: string(),
      phone: string(),
      balance: integer(),
      paid_out: integer(),
    }),
  ),
});

export const recordPayout = defineCall({
  purpose: 'take commission that was paid out off a wallet, once for each reference',
  path: `${STAFF_API}/record-payout`,
  caller: 'finance',
  writes: true,
  request: type({ customer_id: typed, amount: typed, reference: typed }),
  answer: Done,
});

export const makeLink = defineCall({
  purpose: "make a link that opens an order's slip, or an incident for its decision",
  path: `${STAFF_API}/link`,
  caller: 'support',
  writes: true,
  request: type({ kind: enums(['slip', 'incident']), id: typed }),
  answer: type({ url: string(), expires_at: integer() }),
});

export const listIncidents = defineCall({
  purpose: 'list incidents with their decisions, newest first',
  path: `${STAFF_API}/incidents`,
  caller: 'support',
  request: PageRequest,
  answer: pageShape(
    type({
      id: string(),
      name: string(),
      occurred_at: integer(),
      decision: nullable(enums(['CONFIRM_INCIDENT', 'REJECT_INCIDENT'])),
      note: nullable(string()),
      decided_at: nullable(integer()),
    }),
  ),
});

export const getSurveyResults = defineCall({
  purpose: "count the survey's answers, and read the latest comments",
  path: `${STAFF_API}/survey`,
  caller: 'support',
  request: Nothing,
  answer: type({
    respondents: integer(),
    questions: array(type({ title: string(), options: array(type({ title: string(), count: integer() })) })),
    comments: array(type({ text: string(), created_at: integer() })),
  }),
});
