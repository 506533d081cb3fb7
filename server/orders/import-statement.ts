// Matches a gateway's statement against our charges, line by line.
import { formatDate, formatDateTime, VIETNAM_OFFSET } from '../../src/contract/rules/dates';
import { formatMoney } from '../../src/contract/rules/money';
import type { PaymentSource } from '../../src/contract/staff-health';
import { CHANNEL_LABELS } from '../../src/contract/staff-orders';
import { DAY } from '../platform/clock';
import type { Charge } from '../platform/database/schema/orders';
import { slicesOf, type Span } from '../platform/database/slices';
import type { Database } from '../platform/database/tables';
import { code, money, oneOf } from '../platform/imports/cells';
import { storeChange } from '../platform/imports/changes';
import { column } from '../platform/imports/columns';
import { moment } from '../platform/imports/date-cells';
import { target, type Importer, type Plan } from '../platform/imports/plan';
import { readTable } from '../platform/imports/table';
import { statementCharge } from './statement-charges';

const COLUMNS = {
  gateway: column(
    oneOf({ vnpay: [], momo: [], webhook: [CHANNEL_LABELS.webhook] }),
    'cổng',
    'cổng thanh toán',
    'kênh thanh toán',
  ),
  transaction_id: column(code, 'mã giao dịch', 'mã GD', 'số giao dịch'),
  amount: column(money, 'số tiền'),
  paid_at: column(
    moment,
    'thời gian',
    'thời gian thanh toán',
    'thời gian giao dịch',
    'ngày thanh toán',
    'ngày giao dịch',
  ),
};

const CHARGES = target('charges', 'order_id', 'transaction_id');

/** In English for the command, and in Vietnamese for the console. */
const DIFFERENCES = {
  added: ['Money that we lacked, now in review', 'Cổng có, hệ thống chưa có: chuyển vào Tiền chờ xử lý'],
  waiting: ['Money without an order, in review already', 'Chưa rõ đơn hàng, đang ở Tiền chờ xử lý'],
  unequal: ['Amounts that differ', 'Lệch số tiền'],
  absent: ['Money that the statement lacks', 'Hệ thống có, sao kê không có'],
} as const;

type Transaction = Pick<Charge, 'gateway' | 'transaction_id'>;
type Difference = Transaction & { at: number; stated?: number; ours?: number };

const nameOf = ({ gateway, transaction_id }: Transaction) => `${gateway} transaction ${transaction_id}`;

/** Our charges for these transactions, by `nameOf`. One that is stored twice adds up, and so shows as a difference. */
async function findCharges(db: Database, transactions: Transaction[]) {
  const stored = await db
    .selectFrom('charges')
    .select(['gateway', 'transaction_id', 'amount', 'outcome', 'state'])
    .where(
      'transaction_id',
      'in',
      transactions.map(({ transaction_id }) => transaction_id),
    )
    .execute();
  const found = new Map<string, (typeof stored)[number]>();
  for (const charge of stored)
    found.set(nameOf(charge), {
      ...charge,
      amount: charge.amount + (found.get(nameOf(charge))?.amount ?? 0),
    });
  return found;
}

class Match {
  lines = 0;
  /** The whole days, in Vietnam, that each gateway's lines cover. */
  readonly spans = new Map<PaymentSource, Span>();
  readonly differences: Record<keyof typeof DIFFERENCES, Difference[]> = {
    added: [],
    waiting: [],
    unequal: [],
    absent: [],
  };

  constructor(private readonly plan: Plan) {}

  private cover(gateway: PaymentSource, time: number) {
    const day = time - ((time + VIETNAM_OFFSET) % DAY);
    const { start = day, end = day } = this.spans.get(gateway) ?? {};
    this.spans.set(gateway, { start: Math.min(start, day), end: Math.max(end, day + DAY) });
  }

  async readLines() {
    const { plan, differences } = this;
    for await (const lines of readTable(plan, COLUMNS)) {
      const found = await findCharges(plan.store.db, lines);
      const rows = [];
      for (const line of lines) {
        const { gateway, transaction_id, amount: stated, paid_at: at } = line;
        plan.problems.requireFirst(line.place, nameOf(line));
        this.lines++;
        this.cover(gateway, at);
        const charge = found.get(nameOf(line));
        const difference = { gateway, transaction_id, at, stated, ours: charge?.amount };
        if (!charge) {
          differences.added.push(difference);
          rows.push({ ...statementCharge(line) });
        } else if (charge.amount !== stated) differences.unequal.push(difference);
        else if (charge.outcome === 'unknown_order' && charge.state === 'REVIEW')
          differences.waiting.push(difference);
      }
      await plan.keep({ ...CHARGES, action: 'put', rows, columns: [] });
    }
    // A line with a mistake was not left out.
    plan.problems.throwIfAny();
  }

  async findAbsent() {
    const { db } = this.plan.store;
    for (const [name, span] of this.spans) {
      for await (const within of slicesOf(db, 'charges', 'received_at', span)) {
        await this.plan.carryOn();
        const charges = await db
          .selectFrom('charges')
          .select(['gateway', 'transaction_id', 'amount as ours', 'received_at as at'])
          .where(within)
          .where('gateway', '=', name)
          .orderBy('received_at')
          .execute();
        for (const charge of charges)
          if (!this.plan.problems.cameUp(nameOf(charge))) this.differences.absent.push(charge);
      }
    }
  }
}

const amountText = (amount?: number) => (amount === undefined ? '–' : formatMoney(amount));

/** The console's tables are short enough to read. The summary names every transaction. */
const MOST_SHOWN = 200;

function report({ lines, spans, differences }: Match, plan: Plan): string {
  const { added, waiting, unequal } = differences;
  const matched = lines - added.length - waiting.length - unequal.length;
  const covered = [...spans].map(
    ([gateway, { start, end }]) => `${CHANNEL_LABELS[gateway]} ${formatDate(start)} – ${formatDate(end - 1)}`,
  );
  plan.findings.push({ title: `Khớp (${covered.join(', ')})`, count: matched, headings: [], rows: [] });
  const summary = [`Statement of ${covered.join(', ')}. Lines: ${lines}, matched: ${matched}.`];
  for (const [kind, [english, title]] of Object.entries(DIFFERENCES)) {
    const list = differences[kind as keyof typeof DIFFERENCES];
    const rows = list
      .slice(0, MOST_SHOWN)
      .map(({ gateway, transaction_id, at, stated, ours }) => [
        CHANNEL_LABELS[gateway],
        transaction_id,
        formatDateTime(at),
        amountText(stated),
        amountText(ours),
      ]);
    plan.findings.push({
      title,
      count: list.length,
      headings: ['Cổng', 'Mã giao dịch', 'Thời gian', 'Sao kê', 'Hệ thống'],
      rows,
    });
    summary.push(`${english}: ${list.length}.`);
    for (const { gateway, transaction_id, at, stated, ours } of list)
      summary.push(
        [
          ' ',
          gateway,
          transaction_id,
          formatDateTime(at),
          'statement',
          stated ?? 'none',
          'ours',
          ours ?? 'none',
        ].join(' '),
      );
  }
  return summary.join('\n');
}

export const importStatement: Importer = {
  summary: "Matches a gateway's statement against the books. Money that they lack goes to review.",
  async plan(plan) {
    const match = new Match(plan);
    await match.readLines();
    await match.findAbsent();
    return report(match, plan);
  },
  /** A notice may have brought some of the money since the file was read. */
  async store(change, store) {
    const charges = change.rows as (Transaction & (typeof change.rows)[number])[];
    const found = await findCharges(store.db, charges);
    const rows = charges.filter((charge) => !found.has(nameOf(charge)));
    if (rows.length) await storeChange({ ...change, rows }, store);
  },
};
