import './card.css';
import type { ReactNode } from 'react';
import type { Tone } from './notice';
import { textKey } from './text-key';

export const Card = ({ title, children }: { title?: string; children: ReactNode }) => (
  <section className="card stack">
    {title && <h2 key={title}>{title}</h2>}
    {children}
  </section>
);

/** Holds `Row`s. */
export const Rows = ({ children }: { children: ReactNode }) => <dl className="rows">{children}</dl>;

/** A label and its value; `-` when there is none. `total` makes the value stand out. */
export const Row = ({ label, total, children }: { label: string; total?: boolean; children: ReactNode }) => (
  <div className={total ? 'row row-total' : 'row'}>
    <dt>{label}</dt>
    <dd key={textKey(children)}>{children === '' || children == null ? '-' : children}</dd>
  </div>
);

export const Badge = ({ tone, children }: { tone: Tone; children: ReactNode }) => (
  <span key={textKey(children)} className={`badge tone-${tone}`}>
    {children}
  </span>
);

/** A tinted box, for something that must be read. */
export const Callout = ({ tone, children }: { tone: Tone; children: ReactNode }) => (
  <div className={`callout tone-${tone}`}>{children}</div>
);
