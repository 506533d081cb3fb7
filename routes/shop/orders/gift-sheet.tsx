import { activateGift } from '../../../src/contract/shop-orders';
import { call } from '../../../src/session/call';
import { notify } from '../../../src/ui/dialogs';
import { CodeSheet } from '../code-sheet';

async function activate(gift_code: string) {
  const { title } = await call(activateGift, { gift_code });
  void notify(`Đã kích hoạt ${title} cho tài khoản của Quý khách.`);
}

export const GiftSheet = (props: { value?: string; onClose: () => void }) => (
  <CodeSheet title="Mã quà tặng" action="Kích hoạt" send={activate} {...props} />
);
