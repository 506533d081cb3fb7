// All that happened to one order, gathered from the tables that each hold a part of it.
import { STEP_LABELS } from '../../src/contract/rules/fulfilment';
import { formatMoney } from '../../src/contract/rules/money';
import { STAFF_ACTIONS, type OrderSummary } from '../../src/contract/staff';
import { CAUSE_LABELS, CHANNEL_LABELS, type TimelineEntry } from '../../src/contract/staff-orders';
import type { Verdict } from '../platform/database/schema/orders';
import type { Database } from '../platform/database/tables';
import type { Message } from '../platform/outbox/queue';
import { fulfilmentOf } from '../sellers/shop/orders';

const entry = (
  kind: TimelineEntry['kind'],
  at: number,
  title: string,
  parts: (string | null)[],
  failed = false,
): TimelineEntry => ({
  kind,
  at,
  title,
  detail: parts.filter(Boolean).join(' · '),
  failed,
});

const ATTEMPTS = {
  pending: 'chưa có kết quả',
  paid: 'đã trả',
  declined: 'bị từ chối',
  abandoned: 'hết hạn, chưa trả',
};
const REFUNDS = { due: 'đang chờ gửi', sent: 'đang chờ cổng trả lời', done: null, refused: null };
const MESSAGES: Record<Message['state'], string> = {
  pending: 'Đang chờ gửi',
  sent: 'Đã gửi',
  failed: 'Gửi không được',
  dropped: 'Không gửi vì nội dung không còn đúng',
  recorded: 'Không gửi vì chưa cài đặt nơi nhận',
};

async function moneyEntries(
  db: Database,
  { cause }: OrderSummary,
  orderId: string,
): Promise<TimelineEntry[]> {
  // An order that staff delivered has lost its cause, which then stands in their entry.
  const held = CAUSE_LABELS[cause && cause !== 'taken_back' ? cause : 'undeliverable'];
  const labelOf = (verdict: Verdict) =>
    verdict === 'delivered' ? null : verdict === 'review' ? held : CAUSE_LABELS[verdict];
  const attempts = await db.selectFrom('attempts').selectAll().where('order_id', '=', orderId).execute();
  const notices = await db.selectFrom('notices').selectAll().where('order_id', '=', orderId).execute();
  const charges = await db.selectFrom('charges').selectAll().where('order_id', '=', orderId).execute();
  const refunds = await db.selectFrom('refunds').selectAll().where('order_id', '=', orderId).execute();
  const asked = (transactionId: string) =>
    notices.some(({ transaction_id, source }) => transaction_id === transactionId && source === 'query');
  return [
    ...attempts.map(({ created_at, gateway, id, state }) =>
      entry('attempt', created_at, `Khách mở ${CHANNEL_LABELS[gateway]} để thanh toán`, [
        id,
        ATTEMPTS[state],
      ]),
    ),
    ...notices
      .filter(({ outcome }) => outcome === 'failed')
      .map(({ received_at, gateway, transaction_id }) =>
        entry(
          'notice',
          received_at,
          'Cổng báo chưa thu được tiền',
          [CHANNEL_LABELS[gateway], transaction_id],
          true,
        ),
      ),
    ...charges.map(({ received_at, gateway, amount, transaction_id, outcome }) => {
      const source =
        gateway === 'cash' ? null : asked(transaction_id) ? 'biết được khi đối soát' : 'cổng báo về';
      const problem = labelOf(outcome);
      return entry(
        'notice',
        received_at,
        `Đã nhận ${formatMoney(amount)}`,
        [problem, CHANNEL_LABELS[gateway], transaction_id, source],
        problem !== null,
      );
    }),
    ...charges.flatMap(({ delivered_at, gateway }) =>
      delivered_at && gateway !== 'cash' ? [entry('delivery', delivered_at, 'Đơn hàng có hiệu lực', [])] : [],
    ),
    ...refunds.flatMap(
      ({ created_at, settled_at, amount, gateway, id, state, reason, ordered_by, last_status }) => {
        // The server's own refunds give their charge's verdict as the reason.
        const why = ordered_by === null ? labelOf(reason as Verdict) : reason;
        const [sum, channel] = [formatMoney(amount), CHANNEL_LABELS[gateway]];
        const refused = state === 'refused';
        const failure = last_status === 'stopped' ? 'Nhân viên dừng hoàn' : 'Cổng từ chối hoàn';
        return [
          ...(gateway === 'elsewhere' || gateway === 'cash'
            ? []
            : [entry('refund', created_at, `Yêu cầu hoàn ${sum}`, [why, id, REFUNDS[state]])]),
          ...(settled_at
            ? [
                entry(
                  'refund',
                  settled_at,
                  refused ? `${failure} ${sum}` : `Đã hoàn ${sum}`,
                  [channel],
                  refused,
                ),
              ]
            : []),
        ];
      },
    ),
  ];
}

/** Oldest first. Entries from one transaction have the same time, and are sorted by cause and effect. */
export async function timelineOf(
  db: Database,
  order: OrderSummary,
  orderId: string,
): Promise<TimelineEntry[]> {
  const { code, customer_id, cause, state } = order;
  const closure = cause && (state === 'EXPIRED' || state === 'FAILED') ? CAUSE_LABELS[cause] : null;
  const actions = await db
    .selectFrom('staff_actions')
    .selectAll()
    .where('order_code', '=', code)
    .orderBy('id')
    .execute();
  const { gifts, steps } = await fulfilmentOf(db, code);
  const messages = await db
    .selectFrom('outbox')
    .select(['channel', 'type', 'state', 'error', 'created_at'])
    .where((where) => where.and({ customer_id, order_code: code }))
    .orderBy('id')
    .execute();
  return [
    ...(customer_id
      ? [entry('order', order.created_at, 'Khách đặt hàng', [formatMoney(order.amount), closure])]
      : []),
    ...actions.map(({ created_at, account, action, detail }) =>
      entry('staff', created_at, `${account ?? ''}: ${STAFF_ACTIONS[action]}`, [detail]),
    ),
    ...(await moneyEntries(db, order, orderId)),
    ...steps.map(({ created_at, step }) => entry('delivery', created_at, STEP_LABELS[step], [])),
    ...gifts.flatMap(({ code: gift, activated_at, activated_by }) =>
      activated_at === null
        ? []
        : [
            entry('delivery', activated_at, 'Mã quà tặng được kích hoạt', [
              gift,
              `khách hàng ${activated_by ?? ''}`,
            ]),
          ],
    ),
    ...messages.map(({ channel, type, state, error, created_at }) =>
      entry(
        channel,
        created_at,
        `${channel === 'mail' ? 'Thư' : 'Sự kiện'}: ${type}`,
        [MESSAGES[state], error],
        error !== null,
      ),
    ),
  ].sort((a, b) => a.at - b.at);
}
