import { formatMoney } from '../../src/contract/rules/money';
import { amountOf, byUnits, SHIPPING } from '../../src/contract/rules/portions';
import { CHANNEL_LABELS, refundPart, type Charge, type Sale } from '../../src/contract/staff-orders';
import { call } from '../api';
import { AskButton, type Action, type Typed } from './action';
import { REASON, RESTOCK } from './charge-actions';

const MADE = { name: 'made', label: 'Đã trả khách bằng cách khác: chỉ ghi nhận' };

/** Separators may only mark thousands, so that 50.5 is not read as 505. */
function moneyIn(text: string) {
  const digits = text.trim().replace(/\s*đ$/i, '');
  return /^(\d+|\d{1,3}([., ]\d{3})+)$/.test(digits) ? Number(digits.replace(/\D/g, '')) : undefined;
}

/** The buttons that refund a part of a sale. One line of one unit, such as a package, has no parts but by amount. */
export function PartRefund({ charge, sale }: { charge: Charge; sale: Sale }) {
  const { payment_id, transaction_id, left, can_refund } = charge;
  const lines = sale.lines.filter(({ quantity }) => quantity > 0);
  const unitsIn = (typed: Typed) =>
    lines.map(({ position }) => ({ position, quantity: Number(typed(`line ${position}`)) }));

  const ask = (
    words: Pick<Action, 'title' | 'effects' | 'fields' | 'boxes'>,
    read: (typed: Typed) => { amount: number; units?: ReturnType<typeof unitsIn> } | undefined,
    problem: string,
  ): Action => ({
    ...words,
    text: can_refund
      ? `${CHANNEL_LABELS[charge.gateway]} sẽ trả lại khách phần này, trong ${formatMoney(left)} còn lại. Việc này không đảo ngược được.`
      : `Hệ thống không chuyển được khoản này. Hãy trả khách trước, rồi ghi nhận tại đây. Đơn còn ${formatMoney(left)}.`,
    fields: [...(words.fields ?? []), REASON],
    boxes: [...(words.boxes ?? []), ...(can_refund ? [MADE] : [])],
    summary: (typed) => `Số tiền hoàn: ${formatMoney(read(typed)?.amount ?? 0)}`,
    confirm: can_refund ? 'Hoàn tiền' : 'Ghi nhận',
    danger: true,
    async run(typed) {
      const part = read(typed);
      if (!part) throw new Error(problem);
      const made = !can_refund || !!typed('made');
      const decision = { reason: typed('reason'), restock: !!typed('restock'), made };
      await call(refundPart, { payment_id, transaction_id, left, ...part, ...decision });
      return `${made ? 'Đã ghi nhận' : 'Đã yêu cầu'} hoàn ${formatMoney(part.amount)}.`;
    },
  });

  const byAmount = ask(
    {
      title: 'Hoàn theo số tiền',
      effects: sale.by_amount,
      fields: [{ name: 'amount', label: 'Số tiền (đ)', limit: 15 }],
    },
    (typed) => {
      const amount = moneyIn(typed('amount'));
      return amount === undefined ? undefined : { amount };
    },
    'Vui lòng nhập số tiền, ví dụ 50.000.',
  );
  const byLine = ask(
    {
      title: 'Hoàn theo sản phẩm',
      effects: sale.by_line,
      fields: lines.map(({ position, name, quantity, amount }) => ({
        ...{ name: `line ${position}`, value: '0', limit: 4, optional: true, count: true },
        label: `${name} (${position === SHIPPING ? '' : `còn ${quantity}, `}${formatMoney(amount)})`,
      })),
      boxes: sale.has_left ? [RESTOCK] : [],
    },
    (typed) => {
      const units = byUnits(lines, unitsIn(typed));
      return units && { units, amount: amountOf(units) };
    },
    'Số lượng phải là số nguyên, không lớn hơn số còn lại của mỗi dòng.',
  );
  return (
    <div className="buttons further">
      {lines.reduce((units, { quantity }) => units + quantity, 0) > 1 && (
        <AskButton action={byLine}>Hoàn theo sản phẩm</AskButton>
      )}
      <AskButton action={byAmount}>Hoàn theo số tiền</AskButton>
    </div>
  );
}
