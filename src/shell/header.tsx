import { useLocation } from 'preact-iso/router';
import { useEffect, useLayoutEffect, useState, type ReactNode } from 'react';
import { trackTap } from '../telemetry/track';
import { Icon, IconButton } from '../ui/icon';
import { goBack, overrideBack, setDeviceBack, type Back } from './back';

const HIDES_PAST = 300;
const BACK = 'M15 5l-7 7 7 7';
const HISTORY = 'M4 12a8 8 0 1 0 2.4-5.7L4 8.5M4 4v4.5h4.5M12 8v4.5l3 1.5';

export interface HeaderProps {
  title: string;
  /** Where the back button leads; `false` for none. The `navigationType` query parameter overrides it. */
  back?: Back | false;
  /** Where the device's back button leads, if not where the header's does. */
  deviceBack?: Back;
  /** The route behind the history icon, which only the security service's screens have. */
  historyTo?: string;
  /** More icons: `HeaderMenu`, `CategoryFilter`, any `IconButton`. */
  actions?: ReactNode;
  color?: string;
  /** The address of a background picture. */
  image?: string;
}

/** The header gives way to a customer who scrolls down, and comes back as soon as they scroll up. */
function useScrolledAway() {
  const [away, setAway] = useState(false);
  useEffect(() => {
    // Not `scrollY`: reading it here would lay out a screen that is about to change.
    let before = 0;
    function onScroll() {
      setAway(scrollY > Math.max(before, HIDES_PAST));
      before = scrollY;
    }
    addEventListener('scroll', onScroll);
    return () => removeEventListener('scroll', onScroll);
  }, []);
  return [away, () => setAway(false)] as const;
}

export function Header({
  title,
  back = 'webBack',
  deviceBack,
  historyTo,
  actions,
  color,
  image,
}: HeaderProps) {
  const { navigationType } = useLocation().query;
  const target = overrideBack(back || 'previous', navigationType);
  const [hidden, reveal] = useScrolledAway();
  useLayoutEffect(() => {
    document.title = title;
    setDeviceBack(deviceBack ? overrideBack(deviceBack, navigationType) : target);
  });

  function onBack() {
    trackTap('Head', 'back');
    goBack(target);
  }
  return (
    <header
      className={hidden ? 'header header-away' : 'header'}
      onFocus={reveal}
      style={{ backgroundColor: color, backgroundImage: image && `url(${JSON.stringify(image)})` }}
    >
      {back && <IconButton label="Quay lại" path={BACK} onClick={onBack} />}
      <h1>{title}</h1>
      {historyTo && (
        <a
          className="icon-button"
          href={historyTo}
          aria-label="Lịch sử đơn hàng"
          onClick={() => trackTap('Head', 'history')}
        >
          <Icon path={HISTORY} />
        </a>
      )}
      {actions}
    </header>
  );
}
