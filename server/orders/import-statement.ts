// Matches a gateway's statement against our charges, line by line.
import { formatDate, VIETNAM_OFFSET } from '../../src/contract/rules/dates';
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
import { Differences } from './statement-differences';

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

type Transaction = Pick<Charge, 'gateway' | 'transaction_id'>;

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
  readonly differences = {
    added: new Differences('Money that we lacked, now in review', 'Hệ thống chưa có'),
    waiting: new Differences('Money without an order, in review already', 'Đang chờ xử lý'),
    unequal: new Differences('Amounts that differ', 'Lệch số tiền'),
    absent: new Differences('Money that the statement lacks', 'Sao kê không có'),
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
          differences.added.add(difference);
          rows.push({ ...statementCharge(line) });
        } else if (charge.amount !== stated) differences.unequal.add(difference);
        else if (charge.outcome === 'unknown_order' && charge.state === 'REVIEW')
          differences.waiting.add(difference);
      }
      await plan.keep({ ...CHARGES, action: 'put', rows, columns: [] });
    }
    // Stop if any line had a mistake, or its charge would be reported as missing from the statement.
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
          if (!this.plan.problems.cameUp(nameOf(charge))) this.differences.absent.add(charge);
      }
    }
  }
}

function report({ lines, spans, differences }: Match, plan: Plan): string {
  const { added, waiting, unequal } = differences;
  const matched = lines - added.finding.count - waiting.finding.count - unequal.finding.count;
  const covered = [...spans].map(([gateway, { start, end }]) => [
    CHANNEL_LABELS[gateway],
    formatDate(start),
    formatDate(end - 1),
  ]);
  const all = Object.values(differences);
  plan.findings.push(
    { title: 'Khớp', count: matched, headings: [], rows: [] },
    {
      title: 'Cổng trong sao kê',
      count: spans.size,
      headings: ['Cổng', 'Từ ngày', 'Đến hết ngày'],
      rows: covered,
    },
    ...all.map(({ finding }) => finding),
  );
  const periods = covered.map(([gateway, ...days]) => `${String(gateway)} from ${days.join(' to ')}`);
  return [
    `Statement of ${periods.join(', ')}. Lines: ${lines}, matched: ${matched}.`,
    ...all.map(({ text }) => text),
  ].join('\n');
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
