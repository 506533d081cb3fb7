import type { ReactNode } from 'react';
import { Button, ButtonRow } from './button';
import { CLOSE, IconButton } from './icon';
import { Overlay } from './overlay';
import { RichText } from './rich-text';

export interface DialogContent {
  title?: string;
  /** Shown as text. */
  message?: ReactNode;
  /** A server's message, which may hold markup. */
  html?: string;
  image?: ReactNode;
  /** A button's label, or `false` for no such button. Without cancel, an X closes the dialog. */
  ok?: string | false;
  cancel?: string | false;
}

interface Props extends DialogContent {
  okDisabled?: boolean;
  onAnswer: (accepted: boolean) => void;
  children?: ReactNode;
}

export function Dialog({ title = 'Thông báo', ok = 'Xác nhận', cancel = 'Huỷ', onAnswer, ...props }: Props) {
  const decline = () => onAnswer(false);
  return (
    <Overlay kind="dialog" label={title} onClose={decline}>
      <div className="stack">
        {props.image}
        <h2>{title}</h2>
        <div className="dialog-text">{props.html ? <RichText html={props.html} /> : props.message}</div>
        {props.children}
        <ButtonRow>
          {cancel && (
            <Button kind="secondary" onClick={decline}>
              {cancel}
            </Button>
          )}
          {ok && (
            <Button disabled={props.okDisabled} onClick={() => onAnswer(true)}>
              {ok}
            </Button>
          )}
        </ButtonRow>
      </div>
      {!cancel && <IconButton label="Tắt thông báo" path={CLOSE} onClick={decline} />}
    </Overlay>
  );
}
