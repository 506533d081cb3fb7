import { formatDateTime } from '../../src/contract/rules/dates';
import { formatMoney } from '../../src/contract/rules/money';
import type { Finding } from '../../src/contract/staff-imports';
import { CHANNEL_LABELS } from '../../src/contract/staff-orders';
import type { Charge } from '../platform/database/schema/orders';

/** The console's tables are short enough to read. The summary names every transaction. */
const MOST_SHOWN = 200;
const HEADINGS = ['Cổng', 'Mã giao dịch', 'Thời gian', 'Theo sao kê', 'Theo hệ thống'];

type Difference = Pick<Charge, 'gateway' | 'transaction_id'> & { at: number; stated?: number; ours?: number };

const amountText = (amount?: number) => (amount === undefined ? '–' : formatMoney(amount));

/** One way in which a statement and the books disagree: in English for the command, and in Vietnamese for the console. */
export class Differences {
  readonly finding: Finding;
  private lines = '';

  constructor(
    private readonly english: string,
    title: string,
  ) {
    this.finding = { title, count: 0, headings: HEADINGS, rows: [] };
  }

  add({ gateway, transaction_id, at, stated, ours }: Difference): void {
    const time = formatDateTime(at);
    // Joined, since a template would keep each of its pieces in the heap.
    this.lines += [
      '\n ',
      gateway,
      transaction_id,
      time,
      'statement',
      stated ?? 'none',
      'ours',
      ours ?? 'none',
    ].join(' ');
    if (this.finding.count++ < MOST_SHOWN)
      this.finding.rows.push([
        CHANNEL_LABELS[gateway],
        transaction_id,
        time,
        amountText(stated),
        amountText(ours),
      ]);
  }

  get text(): string {
    return `${this.english}: ${this.finding.count}.${this.lines}`;
  }
}
