// What the customer is asked before a payment opens.
import { formatMoney } from '../contract/rules/money';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { confirm, present } from '../ui/dialogs';

export const acceptsNewPrice = (shown: number, total: number) =>
  confirm({
    message: `Giá đã thay đổi từ ${formatMoney(shown)} thành ${formatMoney(total)}. Quý khách có muốn tiếp tục thanh toán không?`,
    ok: 'Tiếp tục',
  });

/** The main button, the X and back all wait, so that a tap made from habit costs nothing. */
export const insistsOnPaying = () =>
  present<boolean>((answer) => (
    <Dialog
      message="Lần thanh toán trước chưa có kết quả. Nếu tài khoản đã bị trừ tiền, Quý khách vui lòng không thanh toán lại."
      ok="Chờ kết quả"
      cancel={false}
      onAnswer={() => answer(false)}
    >
      <Button kind="secondary" onClick={() => answer(true)}>
        Vẫn đặt đơn này
      </Button>
    </Dialog>
  ));
