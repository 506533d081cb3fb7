import { settings } from '../config/settings';
import { goHome } from './leave';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';
import { Skeleton } from '../ui/skeleton';
import { OPEN_IN_APP } from './failures';
import { Screen } from './screen';

interface Retry {
  onRetry: () => void;
}

export const LoadingScreen = () => (
  <Screen title={settings.brand.provider}>
    <Skeleton heights={[10, 6, 6]} />
  </Screen>
);

export const NotFound = () => (
  <Screen title={settings.brand.provider} footer={<Button onClick={goHome}>Trở về trang chủ</Button>}>
    <Notice title="Không tìm thấy trang">Đường dẫn không đúng hoặc trang không còn tồn tại.</Notice>
  </Screen>
);

export const OutsideApp = () => (
  <Screen title={settings.brand.provider} back={false}>
    <Notice title={`Mở trong ứng dụng ${settings.brand.provider}`}>{OPEN_IN_APP}</Notice>
  </Screen>
);

const Trouble = ({ title, onRetry }: Retry & { title: string }) => (
  <Screen title={settings.brand.provider} footer={<Button onClick={onRetry}>Thử lại</Button>}>
    <Notice title={title}>Quý khách vui lòng kiểm tra kết nối và thử lại.</Notice>
  </Screen>
);

export const SignedOut = ({ onRetry }: Retry) => <Trouble title="Chưa thể đăng nhập" onRetry={onRetry} />;

export const Broken = ({ onRetry }: Retry) => <Trouble title="Không thể hiển thị trang" onRetry={onRetry} />;
