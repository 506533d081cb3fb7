// Every change goes through one dialog, which outlives the row that opened it.
import { signal } from '@preact/signals';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { queries } from '../api';

const TOAST_MS = 6000;

export interface Field {
  name: string;
  label: string;
  value?: string;
  limit?: number;
  /** It is chosen from these labels, by their values, and not typed. */
  options?: Record<string, string>;
  optional?: boolean;
  /** A small number, beside its label. */
  count?: boolean;
}

/** What is typed in a field. A ticked box gives `on`. */
export type Typed = (name: string) => string;

export interface Action {
  title: string;
  /** What will happen. */
  text?: ReactNode;
  effects?: string[];
  /** What to read before typing, such as a table. It makes the dialog wider. */
  details?: ReactNode;
  fields?: Field[];
  boxes?: { name: string; label: string; ticked?: boolean }[];
  /** What the typing comes to so far. */
  summary?: (typed: Typed) => string;
  confirm: string;
  danger?: boolean;
  /** Resolves to what is then announced. */
  run: (typed: Typed) => Promise<string>;
}

const asked = signal<Action | undefined>(undefined);
export const toast = signal('');
let toastTimer: number | undefined;

export function announce(text: string) {
  toast.value = text;
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => (toast.value = ''), TOAST_MS);
}

/** Runs a form's work once at a time, and keeps why it failed. */
export function useSubmit() {
  const running = useRef(false);
  const [{ busy, problem }, setState] = useState({ busy: false, problem: '' });
  async function submit(work: () => Promise<unknown>) {
    if (running.current) return;
    running.current = true;
    setState({ busy: true, problem: '' });
    const message = await work().then(
      () => '',
      (error: unknown) => (error as Error).message,
    );
    running.current = false;
    setState({ busy: false, problem: message });
  }
  return { busy, problem, submit: (work: () => Promise<unknown>) => void submit(work) };
}

export function typedIn(form: HTMLFormElement): Typed {
  const data = new FormData(form);
  return (name) => (data.get(name) as string | null) ?? '';
}

/** Whether it worked or was refused, somebody else may have changed what is shown. */
const carryOut = (action: Pick<Action, 'run'>, typed: Typed) =>
  action.run(typed).finally(() => queries.invalidateQueries());

/** The button that had the focus may have gone with its row. */
const rescueFocus = () =>
  setTimeout(
    () =>
      document.activeElement === document.body &&
      document.querySelector('h1')?.focus({ preventScroll: true }),
  );

function Asking({ action }: { action: Action }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const { busy, problem, submit } = useSubmit();
  const [summary, setSummary] = useState(() => action.summary?.(() => ''));
  useEffect(() => {
    dialog.current?.showModal();
    return () => {
      if (asked.peek() === action) asked.value = undefined;
      rescueFocus();
    };
  }, [action]);
  return (
    <dialog
      ref={dialog}
      className={action.details ? 'wide' : undefined}
      aria-labelledby="action-title"
      onClose={() => (asked.value = undefined)}
      onCancel={(event) => busy && event.preventDefault()}
    >
      <form
        noValidate
        onInput={({ currentTarget }) => setSummary(action.summary?.(typedIn(currentTarget)))}
        onSubmit={(event) => {
          event.preventDefault();
          const typed = typedIn(event.currentTarget);
          submit(async () => {
            announce(await carryOut(action, typed));
            dialog.current?.close();
          });
        }}
      >
        <h2 id="action-title">{action.title}</h2>
        {action.text && <p>{action.text}</p>}
        {!!action.effects?.length && (
          <ul className="effects">
            {action.effects.map((effect) => (
              <li key={effect}>{effect}</li>
            ))}
          </ul>
        )}
        {action.details}
        {action.fields?.map(({ name, label, value, limit, optional, count, options }) => (
          <label key={name} className={count ? 'beside' : undefined}>
            {label}
            {options ? (
              <select name={name}>
                {Object.entries(options).map(([id, text]) => (
                  <option key={id} value={id} selected={id === value || undefined}>
                    {text}
                  </option>
                ))}
              </select>
            ) : (
              <input
                name={name}
                defaultValue={value}
                maxLength={limit}
                required={!optional}
                autoComplete="off"
              />
            )}
          </label>
        ))}
        {action.boxes?.map(({ name, label, ticked }) => (
          <label key={name} className="box">
            <input type="checkbox" name={name} defaultChecked={ticked} />
            {label}
          </label>
        ))}
        {summary && <output>{summary}</output>}
        {problem && (
          <p className="problem" role="alert">
            {problem}
          </p>
        )}
        <div className="buttons">
          <button type="button" disabled={busy} onClick={() => dialog.current?.close()}>
            Đóng
          </button>
          <button className={action.danger ? 'danger' : 'primary'} aria-disabled={busy}>
            {action.confirm}
          </button>
        </div>
      </form>
    </dialog>
  );
}

export const ActionDialog = () => (asked.value ? <Asking action={asked.value} /> : null);

interface ButtonProps {
  primary?: boolean;
  children: ReactNode;
}

export const AskButton = ({ action, primary, children }: ButtonProps & { action: Action }) => (
  <button className={primary ? 'primary' : undefined} onClick={() => (asked.value = action)}>
    {children}
  </button>
);

/** For what needs no question. */
export function ActButton({ run, primary, children }: ButtonProps & Pick<Action, 'run'>) {
  const { busy, submit } = useSubmit();
  const act = async () => {
    announce(await carryOut({ run }, () => '').catch((error: unknown) => (error as Error).message));
    rescueFocus();
  };
  return (
    // The second click of a double click could land on the next row's button, once this row has gone.
    <button
      className={primary ? 'primary' : undefined}
      aria-disabled={busy}
      onClick={({ detail }) => detail < 2 && submit(act)}
    >
      {children}
    </button>
  );
}
