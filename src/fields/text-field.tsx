import { useEffect, useRef, useState } from 'react';
import { Field, loadInView, type FieldProps } from './field';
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
  const caret = Math.max(kept.length - (typed.length - Number(control.selectionEnd)), 0);
  control.value = kept;
  control.setSelectionRange(caret, caret);
  return kept;
}

/** Not `type=email`: that hides the caret from scripts, and hands over `gmaíl.com` as `xn--gmal-xpa.com`. */
const EMAIL_INPUT = {
  type: 'text',
  inputMode: 'email',
  autocapitalize: 'none',
  // In lower case Preact would set the property, a boolean for which 'off' is true.
  autoCorrect: 'off',
  spellcheck: false,
} as const;

/** From its first focus on: a tap on a picker's result comes after the blur, with the keyboard still up. */
function useKeptInView(error: string | undefined) {
  const [control, setControl] = useState<Control>();
  useEffect(() => {
    const started = control && loadInView().then((inView) => inView?.keepInView(control));
    return () => void started?.then((stop) => stop?.());
  }, [control, error]);
  return ({ currentTarget }: { currentTarget: Control }) => setControl(currentTarget);
}

export function TextField({ kind, value, onChange, submitted, disabled, onEnter, ...rest }: Props) {
  const { placeholder = 'Vui lòng điền thông tin', ...field } = rest;
  const [touched, setTouched] = useState(false);
  const composing = useRef(false);
  const shown = !disabled && (touched || submitted || kind.type === 'search');
  const error = field.error ?? (shown ? problemWith(kind, value, field.required) : undefined);
  const onFocus = useKeptInView(error);

  // While a word is being composed (`Nguye64n`), changing the text would make the keyboard type it twice.
  const report = (target: Control) => onChange(composing.current ? target.value : applyFilter(target, kind));
  function endComposition({ currentTarget }: { currentTarget: Control }) {
    composing.current = false;
    report(currentTarget);
  }

  const shared = {
    className: 'control',
    value,
    placeholder,
    disabled,
    required: field.required,
    autoComplete: kind.autoComplete,
    onFocus,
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
          <input
            {...wiring}
            {...shared}
            {...(kind.type === 'email' ? EMAIL_INPUT : { type: kind.type ?? 'text' })}
            onKeyDown={onKeyDown}
          />
        )
      }
    </Field>
  );
}
