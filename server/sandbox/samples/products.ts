import type { Drawing, Palette } from './pictures';
import type { Merchant } from '../../platform/database/schema/shop';

/** `shelf` is a category or a collection. */
type Sample = [id: string, name: string, price: number, shelf: string, Drawing, Palette, description: string];

export const SAMPLE_STOCK: Partial<Record<string, number>> = {
  'vali-mini': 0,
  'tui-vai': 3,
  'tui-sach': 500,
};

// prettier-ignore
export const SAMPLE_SHOPS: (Merchant & { products: Sample[] })[] = [
  { id: 'quan-mau', name: 'Quán Mẫu', kind: 'goods', shipping_fee: 15_000, products: [
    ['ca-phe-sua', 'Cà phê sữa đá', 29_000, 'coffee', 'cup', 'brown', 'Cà phê rang đậm pha phin cùng sữa đặc. Ly 350 ml, đá để riêng.'],
    ['tra-sua', 'Trà sữa trân châu', 39_000, 'milk-tea', 'tea', 'pink', 'Hồng trà, sữa tươi và trân châu đường đen nấu trong ngày. Ly 500 ml.'],
    ['pho-bo', 'Phở bò tái', 55_000, 'food', 'bowl', 'orange', 'Nước dùng hầm xương, bánh phở và rau thơm đóng hộp riêng.'],
    ['tra-xanh', 'Trà xanh sữa', 42_000, 'milk-tea', 'tea', 'green', 'Bột trà xanh đánh cùng sữa tươi, ít ngọt. Ly 500 ml.'],
    ['bac-xiu', 'Bạc xỉu nóng', 32_000, 'coffee', 'cup', 'orange', 'Nhiều sữa, ít cà phê, giao trong ly giữ nhiệt.'],
    ['com-ga', 'Cơm gà xé', 49_000, 'food', 'bowl', 'green', 'Cơm nấu nước luộc gà, kèm gỏi rau răm và canh.'],
  ] },
  { id: 'bach-hoa-mau', name: 'Bách Hóa Mẫu', kind: 'goods', shipping_fee: 25_000, products: [
    ['tui-vai', 'Túi vải đi chợ', 89_000, 'shopping', 'bag', 'green', 'Vải bố dày, chịu được 10 kg, giặt máy được.'],
    ['sua-rua-mat', 'Sữa rửa mặt dịu nhẹ', 125_000, 'beauty', 'bottle', 'violet', 'Chai 200 ml, không hương liệu.'],
    ['ve-xem-phim', 'Cặp vé xem phim', 160_000, 'movies', 'ticket', 'pink', 'Hai vé giấy cho suất chiếu 2D, dùng trong 90 ngày.'],
    ['vali-keo', 'Vali kéo 20 inch', 790_000, 'travel', 'case', 'blue', 'Vỏ cứng, bốn bánh xoay, có khóa số.'],
    ['nuoc-rua-tay', 'Nước rửa tay', 45_000, 'convenience', 'bottle', 'green', 'Chai 500 ml có vòi nhấn, hương sả chanh.'],
    ['vo-o-ly', 'Bộ 10 vở ô ly', 95_000, 'csgiaoduc', 'book', 'blue', 'Mỗi quyển 96 trang giấy chống lóa, tặng kèm bút chì.'],
    ['tui-sach', 'Túi đựng sách vở', 149_000, 'csgiaoduc', 'bag', 'orange', 'Vải chống thấm, đựng vừa sách khổ A4.'],
    ['vali-mini', 'Vali mini cho bé', 450_000, 'travel', 'case', 'pink', 'Cỡ 16 inch, nhẹ, tay kéo hai nấc.'],
  ] },
  { id: 'dich-vu-mau', name: 'Dịch Vụ Mẫu', kind: 'goods', shipping_fee: 0, products: [
    ['lap-wifi', 'Lắp Wi-Fi phủ toàn nhà', 990_000, 'it-service', 'router', 'blue', 'Gồm một bộ phát và công lắp đặt. Kỹ thuật viên sẽ gọi để hẹn giờ.'],
    ['don-nha', 'Dọn nhà 3 giờ', 240_000, 'commission-home-service', 'house', 'green', 'Cho căn hộ đến 85 m². Nhân viên sẽ gọi để hẹn giờ.'],
    ['cai-may-tinh', 'Cài đặt máy tính tại nhà', 200_000, 'it-service', 'laptop', 'violet', 'Cài phần mềm, sao lưu dữ liệu và vệ sinh một máy.'],
    ['ve-sinh-may-lanh', 'Vệ sinh máy lạnh', 180_000, 'commission-home-service', 'house', 'blue', 'Rửa dàn nóng, dàn lạnh và kiểm tra ga cho một máy.'],
  ] },
  { id: 'truyen-hinh-mau', name: 'Truyền Hình Mẫu', kind: 'tv', shipping_fee: 0, products: [
    ['goi-phim', 'Gói phim 1 tháng', 66_000, 'tv', 'tv', 'violet', 'Nhận mã ngay sau khi thanh toán, để tự kích hoạt hoặc tặng người thân.'],
    ['goi-the-thao', 'Gói thể thao 3 tháng', 270_000, 'tv', 'tv', 'green', 'Nhận mã ngay sau khi thanh toán, để tự kích hoạt hoặc tặng người thân.'],
  ] },
  { id: 'tro-choi-mau', name: 'Trò Chơi Mẫu', kind: 'game', shipping_fee: 0, products: [
    ['nap-100-xu', 'Nạp 100 xu', 20_000, 'game', 'pad', 'orange', 'Xu được nạp vào tài khoản trò chơi mà Quý khách nhập khi đặt hàng.'],
    ['nap-550-xu', 'Nạp 550 xu', 100_000, 'game', 'pad', 'blue', 'Xu được nạp vào tài khoản trò chơi mà Quý khách nhập khi đặt hàng.'],
  ] },
];
