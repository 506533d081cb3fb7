import { useLocation } from 'preact-iso';
import { LONGEST_TYPED, STAFF_PATH } from '../../src/contract/staff';
import { eraseData, exportData } from '../../src/contract/staff-personal-data';
import { call, useMay } from '../api';
import { ActButton, AskButton, type Action } from './action';

async function download(customer_id: string) {
  const data = JSON.stringify(await call(exportData, { customer_id }), null, 2);
  const href = URL.createObjectURL(new Blob([data], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: `du-lieu_${customer_id}.json` }).click();
  URL.revokeObjectURL(href);
  return 'Đã tạo tệp dữ liệu. Chỉ gửi tệp này cho chính khách hàng.';
}

/** For a customer who asks for their data, or for its erasure. */
export function PersonalDataButtons({ id }: { id: string }) {
  const { route } = useLocation();
  if (!useMay()('admin')) return null;
  const erase: Action = {
    title: 'Xóa dữ liệu cá nhân',
    text: 'Tên, số điện thoại, email, địa chỉ, hợp đồng và thông báo của khách hàng sẽ bị xóa vĩnh viễn. Chỉ các số tiền và hóa đơn được giữ lại.',
    fields: [{ name: 'id', label: `Gõ ${id} để xác nhận`, limit: LONGEST_TYPED }],
    confirm: 'Xóa vĩnh viễn',
    danger: true,
    async run(typed) {
      if (typed('id').trim().toUpperCase() !== id.toUpperCase())
        throw new Error('Mã vừa gõ không khớp với mã khách hàng.');
      await call(eraseData, { customer_id: id });
      route(STAFF_PATH, true);
      return 'Đã xóa dữ liệu cá nhân của khách hàng.';
    },
  };
  return (
    <>
      <ActButton run={() => download(id)}>Xuất dữ liệu</ActButton>
      <AskButton action={erase}>Xóa dữ liệu</AskButton>
    </>
  );
}
