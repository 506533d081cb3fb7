import { GATEWAYS, type GatewayName } from '../../src/contract/gateways';
import { formatMoney } from '../../src/contract/rules/money';
import { CHANNEL_LABELS } from '../../src/contract/staff-orders';
import { refusal } from '../platform/http/answers';
import type { Store } from '../platform/services';
import { takesAmount, TERMS } from './gateway-rules';

const REASON = { reason: 'AMOUNT_OUT_OF_RANGE' };

const setUp = ({ config }: Store) => GATEWAYS.filter((name) => config.gateways[name]);

/** Refuses a total that none of our gateways takes. Where only the webhook is used, its limits are not known. */
export function requirePayableTotal(store: Store, total: number) {
  const gateways = setUp(store);
  if (!gateways.length || gateways.some((name) => takesAmount(name, total))) return;
  const least = Math.min(...gateways.map((name) => TERMS[name].least));
  const most = Math.max(...gateways.map((name) => TERMS[name].most));
  const problem =
    total < least
      ? `thấp hơn mức thanh toán tối thiểu là ${formatMoney(least)}. Quý khách vui lòng mua thêm hoặc bỏ mã giảm giá`
      : `vượt mức thanh toán tối đa là ${formatMoney(most)}. Quý khách vui lòng chia thành nhiều đơn hàng`;
  throw refusal(`Tổng tiền ${formatMoney(total)} ${problem}.`, REASON);
}

/** Refuses a total that this gateway does not take, and names one that does. */
export function requireAmountFor(store: Store, gateway: GatewayName, total: number) {
  if (takesAmount(gateway, total)) return;
  const { least, most } = TERMS[gateway];
  const other = setUp(store).find((name) => takesAmount(name, total));
  const range = total < least ? `từ ${formatMoney(least)}` : `đến ${formatMoney(most)}`;
  const advice = other ? ` Quý khách vui lòng chọn ${CHANNEL_LABELS[other]}.` : '';
  throw refusal(
    `${CHANNEL_LABELS[gateway]} chỉ nhận thanh toán ${range}, còn đơn hàng này là ${formatMoney(total)}.${advice}`,
    REASON,
  );
}
