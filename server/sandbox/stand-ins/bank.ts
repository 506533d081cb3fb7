// What the two stand-ins share: their books, their page, and what a choice on it does.
import { randomInt } from 'node:crypto';
import { html } from 'hono/html';
import type { GatewayName } from '../../../src/contract/gateways';
import { formatMoney } from '../../../src/contract/rules/money';
import { BankChoice } from '../../../src/contract/stand-ins';
import { HOUR } from '../../platform/clock';
import { lock } from '../../platform/database/dialect';
import { readFact, writeFact } from '../../platform/database/facts';
import { bodyText, readAs } from '../../platform/http/body';
import { sendPage } from '../../platform/http/plain-page';
import type { Call } from '../../platform/http/route';
import { errorFields } from '../../platform/log';
import { inTransaction, type Context } from '../../platform/services';

/** A payment as its gateway knows it. Its times are real ones. */
export interface Sale {
  reference: string;
  amount: number;
  info: string;
  returnUrl: string;
  expiresAt: number;
  /** Set once the customer has chosen. The gateway knows the outcome from `knownAt` on. */
  result?: BankChoice & { transaction: number; knownAt: number };
  refunds?: SaleRefund[];
}

/** `at` is by the sandbox's clock, so that a test need not wait for a slow refund. */
export interface SaleRefund {
  id: string;
  amount: number;
  info: string;
  at: number;
  fate: BankChoice['refund'];
}

export interface Bank {
  name: GatewayName;
  title: string;
  /** The sale that a page's address stands for. */
  saleAt(call: Call<object>): Promise<Sale | undefined>;
  /** The signed result, as a query for the return address and as a notice. */
  tell(sale: Sale, call: Call<object>): { query: string; notify: () => Promise<Response> };
}

const keyOf = (gateway: GatewayName, reference: string) =>
  `stand-in ${gateway} ${encodeURIComponent(reference)}`;

/** By its reference, or by its transaction, which is all that a refund at MoMo names. */
export async function findSale({ db }: Context, gateway: GatewayName, reference = '') {
  const stored = await readFact(db, keyOf(gateway, reference));
  return stored ? (JSON.parse(stored) as Sale) : undefined;
}

/** Stores what `change` makes of a sale, unless that is nothing. */
export const changeSale = (
  outside: Context,
  gateway: GatewayName,
  reference: string,
  change: (sale: Sale | undefined) => Sale | undefined,
) =>
  inTransaction(outside, async (context) => {
    await lock(context.db, keyOf(gateway, reference));
    const changed = change(await findSale(context, gateway, reference));
    if (!changed) return undefined;
    for (const name of changed.result ? [reference, String(changed.result.transaction)] : [reference]) {
      await writeFact(context.db, keyOf(gateway, name), JSON.stringify(changed));
    }
    return changed;
  });

export const standingOf = ({ result }: Sale) =>
  !result ? 'waiting' : Date.now() < result.knownAt ? 'confirming' : result.outcome;

export function stateOfRefund({ fate, at }: SaleRefund, now: number) {
  if (fate === 'fails' || fate === 'busy') return fate;
  const isSlow = fate === 'slow' || fate === 'rejected';
  if (fate === 'stuck' || (isSlow && now < at + HOUR)) return 'under way';
  return fate === 'rejected' ? 'rejected' : 'done';
}

/** Those that have gone back, or may yet. */
export const liveRefunds = ({ refunds = [] }: Sale, now: number) =>
  refunds.filter((refund) => ['done', 'under way'].includes(stateOfRefund(refund, now)));

/** Like the real ones, it takes each reference once, and never returns more than was paid. */
export async function refundSale(
  context: Context,
  gateway: GatewayName,
  sale: Sale,
  request: Pick<SaleRefund, 'id' | 'amount' | 'info'>,
): Promise<SaleRefund | 'repeated' | 'too much' | 'unpaid'> {
  if (standingOf(sale) !== 'pay') return 'unpaid';
  let answer: SaleRefund | 'repeated' | 'too much' = 'repeated';
  await changeSale(context, gateway, sale.reference, (stored = sale) => {
    const { refunds = [], result } = stored;
    if (refunds.some(({ id }) => id === request.id)) return undefined;
    const left = liveRefunds(stored, context.now).reduce((sum, { amount }) => sum - amount, stored.amount);
    const isPassing = result?.refund === 'busy' || result?.refund === 'timeout';
    const refund = {
      ...request,
      at: context.now,
      fate: isPassing && refunds.length ? undefined : result?.refund,
    };
    answer = request.amount > 0 && request.amount <= left ? refund : 'too much';
    return answer === 'too much' ? undefined : { ...stored, refunds: [...refunds, refund] };
  });
  return answer;
}

const isOpen = (sale: Sale | undefined): sale is Sale =>
  !!sale && !sale.result && Date.now() < sale.expiresAt;

const refuse = (bank: Bank, { http }: Call<object>) =>
  sendPage(http, bank.title, html`<p>Giao dịch không hợp lệ, đã hết hạn hoặc đã được xử lý.</p>`, 400);

export const showPage = (bank: Bank) => async (call: Call<object>) => {
  const sale = await bank.saleAt(call);
  if (!isOpen(sale)) return refuse(bank, call);
  return sendPage(
    call.http,
    bank.title,
    html`<p>${sale.info}</p>
      <p><b>${formatMoney(sale.amount)}</b></p>
      <form method="post">
        <button name="outcome" value="pay">Thanh toán</button>
        <button name="outcome" value="cancel">Huỷ</button>
        <button name="outcome" value="decline">Ngân hàng từ chối</button>
        ${bank.name === 'vnpay' && html`<button name="outcome" value="suspicious">Bị nghi ngờ (mã 07)</button>`}
        <label><input type="checkbox" name="notice" value="lost" /> Thông báo bị thất lạc</label>
        <label><input type="checkbox" name="refund" value="fails" /> Hoàn tiền thất bại</label>
      </form>
      <p><small>Đây là cổng giả lập. Không có tiền thật nào được chuyển.</small></p>`,
  );
};

/** The notice goes to this server's own route, wherever the sale said to send it. */
export const takeChoice = (bank: Bank) => async (call: Call<object>) => {
  const choice = readAs(BankChoice, Object.fromEntries(new URLSearchParams(await bodyText(call.http))));
  const shown = await bank.saleAt(call);
  const delayMs = Number(choice.delayMs ?? 0);
  const result = { ...choice, transaction: randomInt(1e9, 1e10), knownAt: Date.now() + delayMs };
  const sale =
    shown &&
    (await changeSale(call, bank.name, shown.reference, (stored = shown) =>
      isOpen(stored) ? { ...stored, result } : undefined,
    ));
  if (!sale) return refuse(bank, call);

  const { query, notify } = bank.tell(sale, call);
  const report = (error: unknown) => call.log('error', 'stand-in notice failed', errorFields(error));
  if (!choice.notice && delayMs) setTimeout(() => void notify().catch(report), delayMs).unref();
  else if (!choice.notice) await notify();
  return call.http.redirect(`${sale.returnUrl}?${query}`, 303);
};
