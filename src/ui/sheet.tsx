import './sheet.css';
import type { ReactNode } from 'react';
import { CLOSE, IconButton } from './icon';
import { Overlay } from './overlay';

interface Props {
  title: string;
  onClose: () => void;
  /** Stays under the title while the rest scrolls. It also gives the sheet a fixed height, for content that changes. */
  top?: ReactNode;
  /** A fixed height, for content that arrives late. */
  tall?: boolean;
  footer?: ReactNode;
  onScroll?: (body: HTMLElement) => void;
  children: ReactNode;
}

/** A bottom sheet. Render it to open it. */
export const Sheet = ({ title, onClose, top, tall, footer, onScroll, children }: Props) => (
  <Overlay kind="sheet" label={title} onClose={onClose}>
    <div className="sheet-head">
      <h2>{title}</h2>
      <IconButton label="Đóng" path={CLOSE} onClick={onClose} />
    </div>
    {top && <div className="sheet-part">{top}</div>}
    <div
      className={tall || top ? 'sheet-body sheet-tall' : 'sheet-body'}
      tabIndex={0}
      onScroll={(event) => onScroll?.(event.currentTarget)}
    >
      {children}
    </div>
    {footer && <div className="sheet-part">{footer}</div>}
  </Overlay>
);
