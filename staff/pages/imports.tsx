import { UPLOADS, uploadKinds, type UploadKind } from '../../src/contract/staff-imports';
import { useChoice } from '../address';
import { useAreas, useMay } from '../api';
import { Page } from '../ui/page';
import { Upload } from '../ui/upload';

const HINTS: Partial<Record<UploadKind, string>> = {
  packages:
    'Mỗi dòng là một gói cước, và gói cước không có trong tệp sẽ ngừng bán. Cần các cột Mã gói, Tên gói, Số thiết bị, Số tháng, Giá bán. Có thể thêm Từ ngày, Giá gốc, Đề xuất, Số ngày dùng thử.',
  promotions:
    'Cần các cột Mã, Tên, Mức giảm, Loại. Có thể thêm Áp dụng cho, Phần trăm, Đơn tối thiểu, Số lượt, Từ ngày, Đến ngày, Mã KH.',
};

export function Imports() {
  const may = useMay();
  const kinds = uploadKinds(useAreas()).filter((kind) => may(UPLOADS[kind].role));
  const [kind, choose] = useChoice('kind', kinds, kinds[0] ?? 'packages');
  return (
    <Page
      title="Nhập tệp"
      lead="Chọn tệp, xem trước những gì sẽ thay đổi, rồi xác nhận. Tệp có lỗi thì không có gì được lưu."
    >
      <div className="filters stacked">
        <label>
          Loại dữ liệu
          <select value={kind} onChange={({ currentTarget }) => choose(currentTarget.value as UploadKind)}>
            {kinds.map((one) => (
              <option key={one} value={one}>
                {UPLOADS[one].label}
              </option>
            ))}
          </select>
        </label>
      </div>
      <Upload key={kind} kind={kind} hint={HINTS[kind] ?? ''} confirm="Xác nhận nhập" />
    </Page>
  );
}
