import { settings } from '../config/settings';
import { goHome } from './leave';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';
import { Skeleton } from '../ui/skeleton';
import { failureText } from './failures';
import { Screen } from './screen';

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

interface Retry {
  onRetry?: () => void;
}

const Trouble = ({ title, text, onRetry }: Retry & { title: string; text: string }) => (
  <Screen title={settings.brand.provider} footer={onRetry && <Button onClick={onRetry}>Thử lại</Button>}>
    <Notice title={title}>{text}</Notice>
  </Screen>
);

/** Without a retry, it only stands behind the session's message. */
export const SignedOut = ({ onRetry }: Retry) => (
  <Trouble title="Chưa đăng nhập" text="Quý khách cần đăng nhập để tiếp tục." onRetry={onRetry} />
);

export const Broken = ({ error, onRetry }: Retry & { error?: unknown }) => (
  <Trouble title="Không thể hiển thị trang" text={failureText(error)} onRetry={onRetry} />
);
