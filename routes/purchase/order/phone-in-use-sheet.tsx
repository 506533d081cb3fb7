import { TimeIsLost } from '../../../src/checkout/remaining-time';
import { Button } from '../../../src/ui/button';
import { Sheet } from '../../../src/ui/sheet';

export const PhoneInUseSheet = ({ phone, onClose }: { phone: string; onClose: () => void }) => (
  <Sheet
    title="Thông báo kích hoạt tài khoản"
    onClose={onClose}
    footer={<Button onClick={onClose}>Đổi số điện thoại</Button>}
  >
    <div className="stack">
      <p>
        Số điện thoại <strong>{phone}</strong> đã có tài khoản với gói dịch vụ còn thời hạn. Quý khách vui
        lòng đổi số điện thoại để tiếp tục.
      </p>
      <TimeIsLost />
    </div>
  </Sheet>
);
