import { settings } from '../../src/config/settings';
import { contactOf } from '../../src/contract/rules/contact';

const { product, provider } = settings.brand;

const OPEN_LINK = settings.links.installer
  ? `Chọn Tải ${product} ở bên dưới.`
  : 'Mở liên kết tải trong tin nhắn hoặc email đăng ký.';

export const INSTALL_STEPS = {
  Windows: [
    OPEN_LINK,
    'Mở tệp vừa tải về, và đồng ý khi Windows hỏi quyền cài đặt.',
    'Làm theo hướng dẫn trên màn hình, rồi khởi động lại máy nếu được yêu cầu.',
  ],
  Mac: [
    OPEN_LINK,
    'Mở tệp vừa tải về và làm theo hướng dẫn trên màn hình.',
    `Vào Cài đặt hệ thống, mục Quyền riêng tư & Bảo mật, và cho phép ${product} hoạt động.`,
  ],
  iOS: [
    `Mở App Store và tìm “${product}”.`,
    'Chạm Nhận và chờ ứng dụng tải xong.',
    'Mở ứng dụng, và cho phép thêm cấu hình VPN khi được hỏi.',
  ],
  Android: [
    `Mở Google Play và tìm “${product}”.`,
    'Chạm Cài đặt và chờ ứng dụng tải xong.',
    'Mở ứng dụng, và cấp các quyền cần thiết để quét và bảo vệ thiết bị.',
  ],
};
export type Platform = keyof typeof INSTALL_STEPS;

export const SIGN_IN_STEPS = [
  `Mở ${product} và chọn Đăng nhập.`,
  'Nhập tên đăng nhập: số điện thoại đã đăng ký dịch vụ.',
  'Nhập mật khẩu trong tin nhắn hoặc email đăng ký.',
];

export const QUESTIONS = {
  'Tôi dùng được trên bao nhiêu thiết bị?':
    'Tùy theo gói đã mua. Trên mỗi thiết bị, hãy cài ứng dụng và đăng nhập bằng cùng một tài khoản.',
  'Tôi quên mật khẩu thì phải làm gì?': `Trong ứng dụng ${provider}, mở ${product}, chọn Quản lý rồi yêu cầu đổi mật khẩu.`,
  'Điều gì xảy ra khi gói hết hạn?':
    'Tài khoản tạm khóa trong 60 ngày. Gia hạn trong thời gian này, mọi cài đặt được giữ nguyên. Sau đó vẫn có thể gia hạn, nhưng phải cài đặt lại.',
  'Đổi gói có được giữ thời gian còn lại không?':
    'Không. Gói mới thay thế gói cũ, và thời gian còn lại không được bảo lưu hay hoàn tiền.',
  'Tôi đã thanh toán nhưng chưa nhận được tài khoản?': `Xin đừng thanh toán lại. Hãy xem trạng thái trong Lịch sử đơn hàng, kiểm tra tin nhắn và thư rác, rồi liên hệ ${contactOf(settings.brand)} kèm mã đơn hàng.`,
};

/**
 * The host app's word comes first, since a web view's user agent is whatever the app made it. An iPhone's user agent
 * also says "Mac OS X", and an iPad's says "Macintosh".
 */
export function platformOf({ userAgent, maxTouchPoints }: Navigator, systemName = ''): Platform {
  if (/android/i.test(systemName)) return 'Android';
  if (/ios|iphone|ipad/i.test(systemName)) return 'iOS';
  if (/iPhone|iPad|iPod/.test(userAgent)) return 'iOS';
  if (userAgent.includes('Android')) return 'Android';
  if (!userAgent.includes('Macintosh')) return 'Windows';
  return maxTouchPoints > 1 ? 'iOS' : 'Mac';
}
