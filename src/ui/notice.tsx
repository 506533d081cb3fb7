import './notice.css';
import type { ReactNode } from 'react';
import { Icon } from './icon';

export type Tone = 'blue' | 'green' | 'orange' | 'red' | 'grey';

const INFO = 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 8v4.5M12 16v.1';

export const Emblem = ({ path = INFO, tone = 'blue' }: { path?: string; tone?: Tone }) => (
  <div className={`emblem tone-${tone}`}>
    <Icon path={path} />
  </div>
);

interface Props {
  title: string;
  /** An icon's path. */
  icon?: string;
  tone?: Tone;
  action?: ReactNode;
  children?: ReactNode;
}

/** An empty, failed or finished state, in place of a screen's content. */
export const Notice = ({ title, icon, tone, action, children }: Props) => (
  <div className="notice stack">
    <Emblem path={icon} tone={tone} />
    <h2>{title}</h2>
    {children && <div className="muted">{children}</div>}
    {action}
  </div>
);
