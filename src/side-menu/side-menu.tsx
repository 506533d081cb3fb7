import './side-menu.css';
import { useState } from 'react';
import { openInApp } from '../shell/native-screens';
import { settings } from '../config/settings';
import { isRoute } from '../links/route';
import { goHome, logOut } from '../shell/leave';
import { navigate } from '../shell/navigation';
import { trackTap } from '../telemetry/track';
import { confirm } from '../ui/dialogs';
import { CLOSE, IconButton } from '../ui/icon';
import { Overlay } from '../ui/overlay';
import { menuSections, type MenuEntry } from './entries';

const BARS = 'M4 6h16M4 12h16M4 18h16';

async function follow({ id, title, to }: MenuEntry) {
  trackTap('Head', id);
  if (to && isRoute(to)) navigate(to, to === location.pathname + location.search);
  else if (to) await openInApp(to, title);
  else if (id !== 'logout') goHome();
  else if (await confirm({ message: 'Quý khách muốn đăng xuất?', ok: title })) logOut();
}

/** A header action that opens the service menu. */
export function SideMenu() {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  const draw = (entry: MenuEntry) =>
    entry.nested ? (
      <details>
        <summary>{entry.title}</summary>
        {entry.nested.map(draw)}
      </details>
    ) : (
      <button
        type="button"
        aria-current={entry.to === location.pathname + location.search && 'page'}
        onClick={() => {
          close();
          void follow(entry);
        }}
      >
        {entry.title}
      </button>
    );
  return (
    <>
      <IconButton label="Mở danh mục" path={BARS} onClick={() => setOpen(true)} />
      {open && (
        <Overlay kind="drawer" label="Danh mục" onClose={close}>
          <div className="drawer-head">
            <h2>Danh mục</h2>
            <IconButton label="Đóng" path={CLOSE} onClick={close} />
          </div>
          {menuSections(settings).map((section) => (
            <div className="drawer-section">{section.map(draw)}</div>
          ))}
        </Overlay>
      )}
    </>
  );
}
