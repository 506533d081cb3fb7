import { readNumber } from '../../src/contract/fields';
import { formatMoney } from '../../src/contract/rules/money';
import { listWallets, recordPayout } from '../../src/contract/staff-books';
import { refusal } from '../platform/http/answers';
import { pageOf } from '../platform/http/paging';
import { read } from '../platform/http/read';
import { lockCustomer } from '../platform/http/write';
import { addPayout } from '../features/commission/payouts';
import { totalsOf } from '../features/commission/wallet';
import { act, asPage, filledIn } from './audit';

export const wallets = read(listWallets, async (page, { db }) => {
  const query = db
    .selectFrom('wallets')
    .innerJoin('customers', 'customers.id', 'customer_id')
    .select(['customer_id', 'fullname', 'phone', 'balance', 'paid_out'])
    .where('balance', page.overdrawn ? '<' : '!=', 0);
  return asPage(await pageOf(query.orderBy('balance', 'desc').orderBy('customer_id'), page));
});

export const payout = act(recordPayout, async (typed, call) => {
  const { customer_id } = typed;
  const amount = readNumber(typed.amount) ?? 0;
  if (!Number.isInteger(amount) || amount <= 0) throw refusal('Số tiền phải là số đồng nguyên, lớn hơn 0.');
  const reference = filledIn(typed.reference, 'mã chi trả');
  await lockCustomer(call.db, customer_id);
  const { balance } = await totalsOf(call.db, customer_id);
  if (amount > balance) throw refusal(`Ví hoa hồng chỉ còn ${formatMoney(balance)}.`);
  const recorded = await addPayout(call, customer_id, reference, amount);
  if (recorded)
    throw refusal(
      `Mã chi trả ${reference} đã được ghi nhận${recorded === reference ? '' : ` với cách viết ${recorded}`}.`,
    );
  return { action: 'payout recorded', detail: `${customer_id} · ${formatMoney(amount)} · ${reference}` };
});
