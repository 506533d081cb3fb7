import { amountOf, goodsIn } from '../../../src/contract/rules/portions';
import { adjustReferral, reverseReferral } from '../../features/commission/referrals';
import { linesOf } from '../../orders/orders';
import { unitsIn } from '../../orders/portions';
import type { Undoing } from '../../orders/seller';
import { lock } from '../../platform/database/dialect';
import type { OrderLine } from '../../platform/database/schema/orders';
import { refusal } from '../../platform/http/answers';
import type { Context } from '../../platform/services';
import { issueSlip } from './confirm-order';
import { announceReduction } from './events';
import { recordStep } from './fulfilment';
import { withdrawGifts } from './gifts';
import { changeStock, lockSupply } from './holds';
import type { ShopOrder } from './orders';

const hasLeft = ({ stage }: ShopOrder) => stage === 'shipped' || stage === 'delivered';

/** The order's gift codes, with the unused ones first. */
const giftsOf = ({ db }: Context, { code }: ShopOrder) =>
  db
    .selectFrom('gifts')
    .selectAll()
    .where('order_code', '=', code)
    .orderBy((eb) => eb('activated_at', 'is not', null))
    .orderBy('code')
    .execute();

/**
 * Puts units back into stock, and gives their gift codes, which nobody can activate until the transaction ends. A code
 * that was used, or goods that did not come back, cannot be sold again.
 */
async function restock(order: ShopOrder, context: Context, lines: OrderLine[], goods: Undoing['goods']) {
  await lockSupply(context, order.merchant_id, order);
  for (const { code } of await giftsOf(context, order)) await lock(context.db, `gift ${code}`);
  const gifts = await giftsOf(context, order);
  const codes: string[] = [];
  for (const line of lines) {
    const taken = gifts
      .filter(({ code, title }) => title === line.name && !codes.includes(code))
      .slice(0, line.quantity);
    codes.push(...taken.map(({ code }) => code));
    const quantity = line.quantity - taken.filter(({ activated_at }) => activated_at !== null).length;
    if (!hasLeft(order) || goods === 'restocked') await changeStock(context, [{ ...line, quantity }], '+');
  }
  return codes;
}

/** Its stock and discount codes come free, and its gift codes, slip and commission go. */
export async function takeBackOrder(order: ShopOrder, context: Context, { portions, goods }: Undoing) {
  await restock(order, context, unitsIn(await linesOf(context, order), portions), goods);
  await reverseReferral(context, order.code);
  // The step's event names the gift codes, so that the operator's systems can withdraw what an activated one gave.
  await recordStep(context, order, !hasLeft(order) ? 'cancelled' : goods === 'lost' ? 'lost' : 'returned');
  const codes = (await giftsOf(context, order)).map(({ code }) => code);
  await withdrawGifts(order, context, codes);
  await context.db.deleteFrom('slips').where('order_id', '=', order.code).execute();
}

/** The commission falls with the goods' money. A parcel that has not left gets a slip without those units. */
export async function takeBackUnits(order: ShopOrder, context: Context, { portions, rest, goods }: Undoing) {
  const lines = await linesOf(context, order);
  const [taken, kept] = [unitsIn(lines, portions), unitsIn(lines, rest)];
  if (!kept.length && !hasLeft(order)) throw refusal('Đơn hàng sẽ không còn gì để giao. Hãy hủy cả đơn.');
  const codes = await restock(order, context, taken, goods);
  await adjustReferral(context, order.code, amountOf(goodsIn(rest)));
  if (!taken.length) return;
  await announceReduction(context, order, taken, codes);
  await withdrawGifts(order, context, codes);
  if (!hasLeft(order)) await issueSlip({ ...order, total: amountOf(rest) }, kept, context);
}

export async function foresee(order: ShopOrder, context: Context) {
  const gifts = await giftsOf(context, order);
  const used = gifts.filter(({ activated_at }) => activated_at !== null).length;
  const isEarned = order.referrer_id !== null && (order.method !== 'cash' || order.stage === 'delivered');
  const both = [
    used > 0 &&
      `${used} trong ${gifts.length} mã quà tặng đã được kích hoạt. Mã đã dùng không trở lại kho, và quyền lợi của nó phải được thu hồi trên hệ thống truyền hình.`,
    order.account &&
      `Tiền đã nạp cho tài khoản ${order.account} phải được thu hồi tại nhà phát hành trò chơi.`,
    order.stage === 'untracked' && order.recipient && 'Đây là đơn cũ: hàng có thể đã được gửi đi.',
  ];
  const isOnShelf = order.recipient && !hasLeft(order);
  const whole = [
    isOnShelf && 'Đơn bị hủy, hàng trở lại kho và phiếu giao hàng hết hiệu lực.',
    gifts.length > used && `${gifts.length - used} mã quà tặng chưa dùng bị hủy.`,
    ...both,
    isEarned && 'Hoa hồng của người giới thiệu bị thu hồi.',
  ];
  const commission = isEarned && 'Hoa hồng của người giới thiệu giảm theo tiền hàng được hoàn.';
  const byLine = [
    isOnShelf && 'Sản phẩm được hoàn trở lại kho và được bỏ khỏi phiếu giao hàng: hãy in lại phiếu.',
    gifts.length > 0 && 'Mỗi sản phẩm được hoàn hủy một mã quà tặng, mã chưa dùng trước.',
    ...both,
    commission,
  ];
  const said = (sentences: unknown[]) =>
    sentences.filter((text): text is string => typeof text === 'string' && text !== '');
  return {
    whole: said(whole),
    by_line: said(byLine),
    by_amount: said(['Khách vẫn nhận đủ những gì đã mua.', commission]),
    has_left: hasLeft(order),
  };
}
