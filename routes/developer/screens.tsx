import {
  Card,
  ListButton,
  ListCard,
  navigate,
  notify,
  openChat,
  openNativeScreen,
  pathOf,
  Screen,
  send,
  type ScreenProps,
} from 'telco-webview/kit';
import { openAutoPay, openInApp } from '../../src/shell/native-screens';
import type { Outcome } from '../../src/bridge/send';
import { isOn, settings } from '../../src/config/settings';
import { shaking } from '../../src/contract/bridge/extras';
import { BAD_LINK } from '../../src/links/allowed';
import { goTo, resolveDeepLink, type DeepLink } from '../../src/shell/deep-link';
import { getAccessToken, getPermission, type MiniAppResult } from '../../src/mini-app/mini-app';
import { showHostFailure } from './host-failure';
import { MessageTests } from './message-tests';
import { PhotoTests } from './photo-tests';
import { SHAKE_GAME } from './sample-params';

async function playShakeGame() {
  const outcome = await send(shaking, SHAKE_GAME);
  void (outcome.ok ? notify(`Đã lắc ${outcome.value.count ?? 0} lần.`) : showHostFailure(outcome));
}

async function handOver(sent: Promise<Outcome<unknown>>) {
  const outcome = await sent;
  if (!outcome.ok) void showHostFailure(outcome);
}

/** Unlike `goTo`, this also says when the host did not take the message. */
async function tryLink(link: DeepLink) {
  const destination = resolveDeepLink(link);
  if (!destination) return void notify(BAD_LINK);
  if (destination.to === 'route') return goTo(destination);
  await handOver((destination.to === 'screen' ? openNativeScreen : openInApp)(destination.target));
}

const showMiniApp = (result: MiniAppResult) =>
  notify(result.status === 1 ? 'Lệnh gọi đã thành công.' : `Lệnh gọi không thành công (${result.message}).`);

/** The route's `code` names the native screen to open. */
function DeveloperScreen({ params }: ScreenProps) {
  const link = (title: string, type_link: string, name_link: string) => (
    <ListButton title={title} detail={name_link} onClick={() => void tryLink({ type_link, name_link })} />
  );
  return (
    <Screen title="Trang kiểm thử" back="previous">
      <ListCard>
        <ListButton title="Kiểm tra ứng dụng" detail="/host-check" onClick={() => navigate('/host-check')} />
        <ListButton
          title="Hộp thoại, ô nhập và tiêu đề"
          detail="/test-parts"
          onClick={() => navigate('/test-parts')}
        />
        <ListButton title="Trò chơi lắc điện thoại" onClick={() => void playShakeGame()} />
      </ListCard>
      <Card title="Liên kết sâu">
        <div>
          {link('Mở màn hình của ứng dụng', 'NAVIGATE_SCREEN', params.code || 'HOME')}
          {link('Mở trình duyệt trong ứng dụng', 'REDIRECT_LINK', isOn('guide') ? '/user-guide' : '/health')}
          {link('Mở trang nội bộ', 'REDIRECT_ROUTE', isOn('purchase') ? pathOf('{buy}/home') : '/health')}
        </div>
      </Card>
      <Card title="Màn hình của ứng dụng">
        <div>
          <ListButton title="Trò chuyện" onClick={() => void handOver(openChat())} />
          <ListButton
            title={`Trả tự động cho ${settings.brand.product}`}
            onClick={() => void handOver(openAutoPay(settings.codes.provider))}
          />
          <ListButton
            title="Trả tự động cho dịch vụ khác"
            onClick={() => void handOver(openAutoPay('OTHER'))}
          />
        </div>
      </Card>
      {isOn('mini-app') && (
        <Card title="Ứng dụng nhỏ">
          <div>
            <ListButton title="Xin quyền" onClick={() => void getPermission().then(showMiniApp)} />
            <ListButton title="Lấy mã truy cập" onClick={() => void getAccessToken().then(showMiniApp)} />
          </div>
        </Card>
      )}
      <MessageTests />
      <PhotoTests />
    </Screen>
  );
}

export const screens = { test: DeveloperScreen };
