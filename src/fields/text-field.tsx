import { useEffect, useRef, useState } from 'react';
import { Field, type FieldProps } from './field';
import { LONGEST_VALUE, problemWith, type FieldKind } from './kind';

type Control = HTMLInputElement | HTMLTextAreaElement;

/** A tap's blur comes before its click. An error drawn in between would move the target from under the finger. */
const TAP_MS = 200;

interface Props extends FieldProps {
  kind: FieldKind;
  value: string;
  onChange: (value: string) => void;
  /** The form was submitted, so an error shows even if the field was never touched. */
  submitted?: boolean;
  placeholder?: string;
  disabled?: boolean;
  onEnter?: () => void;
}

/** Filters what the control holds, keeping the caret. Preact would leave a refused character on screen. */
function applyFilter(control: Control, kind: FieldKind): string {
  const typed = control.value;
  const kept = kind.filter(typed.slice(0, LONGEST_VALUE));
  if (kept === typed) return kept;
  // An e-mail input has no caret to ask for.
  const fromEnd = control.type === 'email' ? undefined : typed.length - Number(control.selectionEnd);
  control.value = kept;
  if (fromEnd !== undefined) {
    const caret = Math.max(kept.length - fromEnd, 0);
    control.setSelectionRange(caret, caret);
  }
  return kept;
}

/** The keyboard shrinks the viewport after the focus, and may cover the field or its error. */
function useKeptInView(control: { current: Control | null }, error: string | undefined) {
  useEffect(() => {
    function reveal() {
      const field = control.current === document.activeElement && control.current?.parentElement;
      if (field && field.getBoundingClientRect().bottom > innerHeight) field.scrollIntoView(false);
    }
    if (error) reveal();
    addEventListener('resize', reveal);
    return () => removeEventListener('resize', reveal);
  }, [error]);
}

export function TextField({ kind, value, onChange, submitted, disabled, onEnter, ...rest }: Props) {
  const { placeholder = 'Vui lòng điền thông tin', ...field } = rest;
  const [touched, setTouched] = useState(false);
  const composing = useRef(false);
  const control = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const shown = !disabled && (touched || submitted);
  const error = field.error ?? (shown ? problemWith(kind, value, field.required) : undefined);
  useKeptInView(control, error);

  // While a word is being composed (`Nguye64n`), changing the text would make the keyboard type it twice.
  const report = (target: Control) => onChange(composing.current ? target.value : applyFilter(target, kind));
  function endComposition({ currentTarget }: { currentTarget: Control }) {
    composing.current = false;
    report(currentTarget);
  }

  const shared = {
    ref: control,
    className: 'control',
    value,
    placeholder,
    disabled,
    required: field.required,
    autoComplete: kind.autoComplete,
    onInput: ({ currentTarget }: { currentTarget: Control }) => report(currentTarget),
    onCompositionStart: () => (composing.current = true),
    onCompositionEnd: endComposition,
    onBlur: (event: { currentTarget: Control }) => {
      if (composing.current) endComposition(event);
      setTimeout(() => setTouched(true), TAP_MS);
    },
  };

  function onKeyDown(event: KeyboardEvent) {
    // The Enter that ends a composition comes as key 229, and is not a submit.
    // eslint-disable-next-line @typescript-eslint/no-deprecated
    if (event.keyCode === 13 && !composing.current && !event.repeat) onEnter?.();
  }
  return (
    <Field {...field} error={error}>
      {(wiring) =>
        kind.multiline ? (
          <textarea {...wiring} {...shared} rows={3} />
        ) : (
          <input {...wiring} {...shared} type={kind.type ?? 'text'} onKeyDown={onKeyDown} />
        )
      }
    </Field>
  );
}
