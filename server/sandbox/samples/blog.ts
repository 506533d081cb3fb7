import { DAY } from '../../platform/clock';
import type { Context } from '../../platform/services';

const ARTICLES = [
  {
    id: 'wifi-manh-hon',
    title: 'Ba cách giúp Wi-Fi trong nhà mạnh hơn',
    summary: 'Chỉ cần đổi chỗ đặt modem, sóng đã có thể tốt hơn hẳn.',
    content:
      '<p>Trước khi mua thêm thiết bị, Quý khách hãy thử những cách sau.</p>' +
      '<h3>Đặt modem ở giữa nhà</h3><p>Chọn nơi cao và thoáng, xa lò vi sóng, bể cá và tường dày.</p>' +
      '<h3>Chọn đúng băng tần</h3><ul><li><b>5 GHz</b> nhanh hơn khi ở gần.</li><li><b>2,4 GHz</b> đi xa hơn và xuyên tường tốt hơn.</li></ul>' +
      '<h3>Khởi động lại khi mạng chậm</h3><p>Rút nguồn modem khoảng 30 giây rồi cắm lại.</p>',
  },
  {
    id: 'tin-nhan-lua-dao',
    title: 'Nhận biết tin nhắn lừa đảo',
    summary: 'Những dấu hiệu nên để ý trước khi bấm vào một đường dẫn lạ.',
    content:
      'Tin nhắn lừa đảo thường thúc giục: tài khoản sắp bị khóa, quà tặng sắp hết hạn.\n' +
      'Đừng bấm vào đường dẫn trong tin nhắn. Hãy tự mở ứng dụng chính thức để kiểm tra.\n' +
      'Không đọc mã OTP cho bất kỳ ai, kể cả người xưng là nhân viên tổng đài.',
  },
  {
    id: 'goc-hoc-tap',
    title: 'Chuẩn bị góc học trực tuyến cho con',
    summary: 'Ánh sáng, chỗ ngồi và đường truyền cho năm học mới.',
    content:
      'Đặt bàn gần cửa sổ, màn hình ngang tầm mắt và cách mắt khoảng một cánh tay.\n' +
      'Thử camera, tai nghe và Wi-Fi tại bàn học trước buổi học đầu tiên.\n' +
      'Cùng con thống nhất giờ dùng máy và nhắc con nghỉ mắt giữa các tiết.',
  },
];

export async function addSampleArticles({ db, now }: Context) {
  const articles = ARTICLES.map((article, age) => ({ ...article, published_at: now - (1 + age * 9) * DAY }));
  await db
    .insertInto('articles')
    .values(articles)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
