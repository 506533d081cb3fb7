import { Page } from '../ui/page';
import { Upload } from '../ui/upload';

export const Reconcile = () => (
  <Page
    title="Đối soát"
    lead="So từng dòng sao kê của cổng với sổ sách. Khoản nào hệ thống chưa có sẽ vào Tiền chờ xử lý khi bạn xác nhận."
  >
    <Upload
      kind="statement"
      hint="Cần các cột Cổng, Mã giao dịch, Số tiền và Thời gian, chỉ gồm giao dịch thành công của trọn từng ngày."
      confirm="Xác nhận đối soát"
    />
  </Page>
);
