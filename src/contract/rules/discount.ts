import { formatMoney } from './money';

/** A code takes `percent` off the subtotal, up to `amount`. A fixed discount has 100. */
interface Terms {
  code: string;
  percent: number;
  amount: number;
  min_subtotal: number;
}

/** What the codes take off together. Each is reckoned on the whole subtotal. */
export const discountOf = (codes: Terms[], subtotal: number) =>
  Math.min(
    subtotal,
    codes.reduce(
      (sum, { percent, amount }) => sum + Math.min(Math.floor((subtotal * percent) / 100), amount),
      0,
    ),
  );

/** Why a purchase is too small for a code. */
export const shortfallOf = ({ code, min_subtotal }: Terms, subtotal: number) =>
  subtotal < min_subtotal ? `Mã ${code} chỉ áp dụng cho đơn từ ${formatMoney(min_subtotal)}.` : undefined;
