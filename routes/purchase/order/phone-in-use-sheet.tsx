import { Button, ButtonRow, Sheet } from 'telco-webview/kit';
import { TimeIsLost } from '../../../src/checkout/remaining-time';

interface Props {
  phone: string;
  onClose: () => void;
  /** For the customer's own phone, whose package somebody else may have bought. */
  onManage?: () => void;
}

export const PhoneInUseSheet = ({ phone, onClose, onManage }: Props) => (
  <Sheet
    title="Thông báo kích hoạt tài khoản"
    onClose={onClose}
    footer={
      <ButtonRow>
        <Button kind={onManage ? 'secondary' : 'primary'} onClick={onClose}>
          Đổi số điện thoại
        </Button>
        {onManage && <Button onClick={onManage}>Quản lý gói</Button>}
      </ButtonRow>
    }
  >
    <div className="stack">
      <p>
        Số điện thoại <strong>{phone}</strong> đã có tài khoản với gói dịch vụ còn thời hạn. Quý khách vui
        lòng đổi số điện thoại để tiếp tục.
      </p>
      {onManage && <p>Đây là số của Quý khách, nên Quý khách có thể xem, gia hạn hoặc đổi gói đó.</p>}
      <TimeIsLost />
    </div>
  </Sheet>
);
