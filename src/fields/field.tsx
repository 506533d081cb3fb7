import './field.css';
import { useState, type ReactNode } from 'react';
import { afterRender } from '../ui/paint-first';
import { Icon } from '../ui/icon';

const DOWN = 'M7 10l5 5 5-5';

export interface FieldProps {
  label: string;
  required?: boolean;
  hint?: string;
  /** About a value that is valid, but may not be what the customer meant. */
  caution?: string;
  error?: string;
  /** For a search box, whose placeholder says enough to those who can see it. */
  hideLabel?: boolean;
}

interface Wiring {
  id: string;
  'aria-invalid': boolean;
  'aria-describedby': string;
}

/** Preact's `useId` repeats an id in a sheet that another sheet opens, which gave a field another's label. */
let fieldsMade = 0;

/** Wires a control to its label, hint and error. An error or a caution takes the hint's place, and is announced. */
export function Field({
  label,
  required,
  hint,
  caution,
  error,
  hideLabel,
  children,
}: FieldProps & { children: (wiring: Wiring) => ReactNode }) {
  const [id] = useState(() => `field-${++fieldsMade}`);
  const note = error ?? caution ?? hint;
  return (
    <div className="field">
      <label htmlFor={id} className={hideLabel ? 'unseen' : required ? 'required' : undefined}>
        {label}
      </label>
      {children({ id, 'aria-invalid': error !== undefined, 'aria-describedby': `${id}-note` })}
      {note && (
        <p
          key={note}
          id={`${id}-note`}
          className={error ? 'field-error' : caution && 'field-caution'}
          role={(error ?? caution) ? 'alert' : undefined}
        >
          {note}
        </p>
      )}
    </div>
  );
}

interface SelectProps extends FieldProps {
  value: string | undefined;
  placeholder: string;
  disabled?: boolean;
  onOpen: () => void;
}

/** A field whose value is chosen in a sheet. */
export const SelectField = ({ value, placeholder, disabled, onOpen, ...field }: SelectProps) => (
  <Field {...field}>
    {(wiring) => (
      <button
        {...wiring}
        type="button"
        className={value ? 'control select' : 'control select muted'}
        aria-haspopup="dialog"
        aria-label={`${field.label}: ${value || placeholder}`}
        disabled={disabled}
        onClick={() => onOpen()}
      >
        <span key={value}>{value || placeholder}</span>
        <Icon path={DOWN} />
      </button>
    )}
  </Field>
);

/** If it does not arrive, the browser's own scrolling to the focus has to do. */
export const loadInView = () => import('./in-view').catch(() => undefined);

/** After a refused submit: takes the customer to the first field in error, once the errors are drawn. */
export function focusFirstError() {
  afterRender(() => {
    const controls = Array.from(document.querySelectorAll<HTMLElement>('[aria-invalid=true]'));
    // The page behind a sheet may have errors of its own.
    const control = controls.find((candidate) => !candidate.closest('[inert]'));
    if (!control) return;
    control.focus();
    void loadInView().then((inView) => inView?.reveal(control));
  });
}
