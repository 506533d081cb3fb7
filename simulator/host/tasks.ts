// Native screens on which a person does something, each with the sample result that it returns.
import { VERIFIED } from '../../src/contract/bridge/handovers';

export interface Task {
  title: string;
  action: string;
  result: object;
  /** The payload when the person declines. Without one, the reply has status 0. */
  refusal?: object;
}

/** A drawing of a blank card, 96 by 60. */
const image =
  'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAGAAAAA8CAIAAAAWtijjAAAAqUlEQVR42u3avQ1AUBQGUERvI51EYQvGUFrDFgq1fRQ2MMFT+It452slipN7b77ipVW3JhJOhgAQIECAAAECBEgAAbo/+TgUFEwQIECAAAECFGUPCn1o++3ir//RsEzQ2Ql6LtO8fBCiqUsTZMUARXGDQttugqwYIEACSJPWpK0YIDdIk7ZiAggQIE1ak7ZigNwgTVoAAXr/Bnn9aoIAAQIECBAgQIDkIDv0jBL2wm56twAAAABJRU5ErkJggg==';

const photo: Task = { title: 'Máy ảnh', action: 'Chụp ảnh mẫu', result: { image } };
const contract: Task = {
  title: 'Chọn hợp đồng',
  action: 'Chọn MAU000001',
  result: { contractId: '1', contractNo: 'MAU000001' },
};

export const TASKS: Partial<Record<string, Task>> = {
  takePhoto: photo,
  takePhotoResize: photo,
  camera: photo,
  callCamera: photo,
  contract,
  callScreenListContract: contract,
  verifyAccount: {
    title: 'Xác thực tài khoản',
    action: 'Xác thực',
    result: { verify: VERIFIED, message: 'Mật khẩu mới đã được gửi đến số điện thoại của Quý khách.' },
    refusal: { verify: 0, message: 'Xác thực không thành công. Vui lòng thử lại.' },
  },
  scanOcr: { title: 'Quét giấy tờ', action: 'Quét giấy tờ mẫu', result: { image, text: 'KHÁCH MẪU MỘT' } },
  scanCode: { title: 'Quét mã', action: 'Quét mã mẫu', result: { code: 'MAU-0001' } },
  speechRecognizer: { title: 'Nhận dạng giọng nói', action: 'Nói “xin chào”', result: { text: 'xin chào' } },
  shaking: { title: 'Lắc điện thoại', action: 'Lắc 5 lần', result: { count: 5 } },
  phoneBook: {
    title: 'Danh bạ',
    action: 'Chọn Khách Mẫu Hai',
    result: { name: 'Khách Mẫu Hai', phone: '0900000002' },
  },
  otp: { title: 'Mã xác thực', action: 'Nhập 123456', result: { otp: '123456' } },
  checkAccessPermission: {
    title: 'Cấp quyền truy cập',
    action: 'Cho phép',
    result: { granted: true },
    refusal: { granted: false },
  },
};
