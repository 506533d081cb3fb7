import './button.css';
import type { ReactNode } from 'react';
import { textKey } from './text-key';

interface Props {
  kind?: 'primary' | 'secondary' | 'plain';
  onClick: () => void;
  disabled?: boolean;
  /** Shows a spinner, and takes no taps. */
  busy?: boolean;
  children: ReactNode;
}

export const Button = ({ kind = 'primary', onClick, disabled, busy, children }: Props) => (
  <button
    key={textKey(children)}
    type="button"
    className={`button button-${kind}`}
    disabled={disabled || busy}
    aria-busy={busy}
    onClick={() => onClick()}
  >
    {busy && <Spinner />}
    {children}
  </button>
);

/** Buttons side by side; they stack when their labels do not fit. */
export const ButtonRow = ({ children }: { children: ReactNode }) => (
  <div>
    <div className="button-row">{children}</div>
  </div>
);

export const Spinner = () => <span className="spinner" aria-hidden="true" />;
