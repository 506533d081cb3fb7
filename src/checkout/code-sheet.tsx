import { useRef, useState, type ReactNode } from 'react';
import { focusFirstError } from '../fields/field';
import { problemWith, type FieldKind } from '../fields/kind';
import { TextField } from '../fields/text-field';
import { plainText } from '../fields/text-kinds';
import { useAction } from '../shell/use-action';
import { Button } from '../ui/button';
import { Sheet } from '../ui/sheet';

const code: FieldKind = { ...plainText, missing: 'Vui lòng nhập mã', autoComplete: 'off' };

interface Props {
  title: string;
  /** What the field starts with. */
  value?: string;
  action?: string;
  /** A fixed height, for a list that arrives late. */
  tall?: boolean;
  /** The sheet closes when this succeeds. A refusal is shown over it, and the code stays as typed. */
  send: (code: string) => Promise<unknown>;
  onClose: () => void;
  /** Other ways to finish. `finish` sends a code that was not typed, and `fill` puts one in the field. */
  children?: (finish: (code: string) => void, fill: (code: string) => void) => ReactNode;
}

export function CodeSheet({ title, value = '', action = 'Áp dụng', tall, send, onClose, children }: Props) {
  const [typed, setTyped] = useState(value);
  const [submitted, setSubmitted] = useState(false);
  const form = useRef<HTMLDivElement>(null);
  const { busy, run } = useAction({ retry: true });
  const finish = (chosen: string) => run(() => send(chosen).then(onClose));
  function fill(chosen: string) {
    setTyped(chosen);
    const body = form.current?.parentElement;
    if (body) body.scrollTop = 0;
  }
  function submit() {
    setSubmitted(true);
    if (problemWith(code, typed, true)) focusFirstError();
    else finish(code.clean(typed));
  }
  return (
    <Sheet title={title} tall={tall} onClose={onClose}>
      <div ref={form} className="stack">
        <TextField
          label="Nhập mã"
          placeholder=""
          required
          kind={code}
          value={typed}
          submitted={submitted}
          onChange={setTyped}
          onEnter={submit}
        />
        <Button busy={busy} onClick={submit}>
          {action}
        </Button>
        {children?.(finish, fill)}
      </div>
    </Sheet>
  );
}
