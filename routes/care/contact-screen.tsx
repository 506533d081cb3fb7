import { ListButton, ListCard, navigate, openChat, Screen } from 'telco-webview/kit';
import { dialLink } from '../../src/contract/rules/contact';
import { isOn, settings } from '../../src/config/settings';
import { SideMenu } from '../../src/side-menu/side-menu';
import { CopyButton } from '../../src/ui/copy-button';
import { Emblem } from '../../src/ui/notice';

const HEADSET = 'M4 14v-2a8 8 0 0 1 16 0v5a4 4 0 0 1-4 4h-3M4 13h3v5H4zM17 13h3v5h-3z';
const CHAT = 'M4 5h16v11H10l-4 4v-4H4z';
const CLOCK = 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 7v5l3 2';

export function ContactScreen() {
  const { provider, hotline, extension } = settings.brand;
  return (
    <Screen title="Liên hệ" actions={<SideMenu />}>
      {hotline && (
        <section className="card stack care-contact">
          <Emblem path={HEADSET} />
          <h2>Tổng đài {provider}</h2>
          <div className="care-hotline">
            <CopyButton value={hotline} />
          </div>
          {extension && <p className="muted">Nhánh {extension}</p>}
          <a className="button button-primary" href={dialLink(hotline)}>
            Gọi tổng đài
          </a>
        </section>
      )}
      <ListCard>
        <ListButton
          icon={CHAT}
          title="Nhắn tin với nhân viên"
          detail="Trò chuyện ngay trong ứng dụng"
          onClick={() => void openChat()}
        />
        {isOn('appointments') && settings.menu.datlich === undefined && (
          <ListButton
            icon={CLOCK}
            title="Đặt lịch hẹn"
            detail="Kỹ thuật viên đến tận nhà"
            onClick={() => navigate('/datlich')}
          />
        )}
      </ListCard>
    </Screen>
  );
}
