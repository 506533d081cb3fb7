import './list.css';
import type { ReactNode } from 'react';
import { Spinner } from './button';
import { Icon } from './icon';
import { textKey } from './text-key';

const NEXT = 'M10 7l5 5-5 5';

interface Props {
  title: string;
  detail?: ReactNode;
  /** An icon's path. */
  icon?: string;
  /** Stands in the icon's place. */
  image?: ReactNode;
  busy?: boolean;
  onClick: () => void;
}

/** A row that leads somewhere. Put several in a card or a sheet. */
export const ListButton = ({ title, detail, icon, image, busy, onClick }: Props) => (
  <button type="button" className="list-button" disabled={busy} onClick={() => onClick()}>
    <span className="list-row">
      {icon ? <Icon path={icon} /> : image}
      <span key={textKey(title, detail)} className="list-text">
        {title}
        {detail && <span className="muted small">{detail}</span>}
      </span>
      {busy ? <Spinner /> : <Icon path={NEXT} />}
    </span>
  </button>
);

/** A card for `ListButton`s, which bring their own spacing. */
export const ListCard = ({ children }: { children: ReactNode }) => (
  <div className="card list-card">{children}</div>
);
