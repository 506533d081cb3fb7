import './choices.css';
import type { ReactNode } from 'react';
import { textKey } from './text-key';

export interface Choice<Id> {
  id: Id;
  title: string;
  /** A word or two beside the title, which single this option out. */
  tag?: string;
  detail?: string;
  /** A further line, which stands out. */
  note?: string;
  /** Stands at the right, as a price does. */
  aside?: ReactNode;
  /** An earlier price, struck through above it. */
  asideBefore?: string;
  /** Good news under it, such as a saving. */
  asideDetail?: string;
}

interface Props<Id> {
  label: string;
  options: readonly Choice<Id>[];
  value: Id | undefined;
  /** Also called for a tap on the option that is chosen already. */
  onChoose: (id: Id) => void;
  disabled?: boolean;
}

const STEPS: Partial<Record<string, 'previousElementSibling' | 'nextElementSibling'>> = {
  ArrowUp: 'previousElementSibling',
  ArrowLeft: 'previousElementSibling',
  ArrowDown: 'nextElementSibling',
  ArrowRight: 'nextElementSibling',
};

/** Arrow keys only move the focus: choosing often closes a sheet or starts a call. */
function moveFocus(event: KeyboardEvent) {
  const step = STEPS[event.key];
  const next = step && (event.target as Element)[step];
  if (!(next instanceof HTMLElement)) return;
  event.preventDefault();
  next.focus();
}

/** Screen readers do not announce a line through text, so they are told in words. */
export const FormerPrice = ({ children }: { children: string }) => (
  <s className="muted small" role="img" aria-label={`Giá gốc ${children}`}>
    {children}
  </s>
);

/** A list of radio buttons. */
export const Choices = <Id extends string | number>({
  label,
  options,
  value,
  onChoose,
  disabled,
}: Props<Id>) => (
  <div role="radiogroup" aria-label={label} onKeyDown={moveFocus}>
    {options.map(({ id, title, tag, detail, note, aside, asideBefore, asideDetail }) => (
      <button
        key={id}
        type="button"
        className="choice"
        role="radio"
        aria-checked={id === value}
        disabled={disabled}
        onClick={() => onChoose(id)}
      >
        <span key={textKey(title, tag, detail, note, aside, asideBefore, asideDetail)} className="choice-row">
          <span className="choice-mark" />
          <span className="choice-text">
            {title}
            {tag && (
              <>
                {' '}
                <strong className="choice-tag small">{tag}</strong>
              </>
            )}
            {detail && <span className="muted small">{detail}</span>}
            {note && <span className="choice-note small">{note}</span>}
          </span>
          {aside && (
            <span className="choice-aside">
              {asideBefore && <FormerPrice>{asideBefore}</FormerPrice>}
              <strong>{aside}</strong>
              {asideDetail && <span className="small">{asideDetail}</span>}
            </span>
          )}
        </span>
      </button>
    ))}
  </div>
);

interface CheckboxProps {
  label: string;
  checked: boolean;
  onToggle: () => void;
  disabled?: boolean;
}

export const Checkbox = ({ label, checked, onToggle, disabled }: CheckboxProps) => (
  <button
    type="button"
    className="choice"
    role="checkbox"
    aria-checked={checked}
    disabled={disabled}
    onClick={() => onToggle()}
  >
    <span className="choice-row">
      <span className="choice-mark" />
      <span className="choice-text">{label}</span>
    </span>
  </button>
);
