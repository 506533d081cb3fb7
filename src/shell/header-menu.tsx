import { useState } from 'react';
import { isOn } from '../config/settings';
import { goToPreviousScreen } from './leave';
import { trackTap } from '../telemetry/track';
import { IconButton } from '../ui/icon';
import { ListButton } from '../ui/list';
import { Sheet } from '../ui/sheet';
import { navigate, withQuery } from './navigation';

const DOTS = 'M12 4.5v1M12 11.5v1M12 18.5v1';

interface Props {
  /** For a page that handles going home itself. */
  onHome?: () => void;
  /** `type` becomes the query parameter of that name. */
  history?: { to: string; title?: string; type?: string };
  /** On video pages, the route of the viewing history. */
  videoHistoryTo?: string;
  notifications?: boolean;
}

/** The header's three-dot menu. */
export function HeaderMenu({ onHome = goToPreviousScreen, history, videoHistoryTo, notifications }: Props) {
  const [open, setOpen] = useState(false);
  const entry = (id: string, title: string, act: () => void) => (
    <ListButton
      title={title}
      onClick={() => {
        trackTap('Head', id);
        setOpen(false);
        act();
      }}
    />
  );
  return (
    <>
      <IconButton label="Tùy chọn" path={DOTS} onClick={() => setOpen(true)} />
      {open && (
        <Sheet title="Tùy chọn" onClose={() => setOpen(false)}>
          {entry('home', 'Trở về trang chủ', onHome)}
          {history &&
            entry('history', history.title ?? 'Lịch sử đăng ký', () =>
              navigate(withQuery(history.to, { type: history.type })),
            )}
          {videoHistoryTo && entry('video-history', 'Lịch sử', () => navigate(videoHistoryTo))}
          {notifications &&
            isOn('care') &&
            entry('notifications', 'Thông báo', () => navigate('/santa/history'))}
        </Sheet>
      )}
    </>
  );
}
