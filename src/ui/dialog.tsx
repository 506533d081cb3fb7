import type { ReactNode } from 'react';
import { Button, ButtonRow } from './button';
import { CLOSE, IconButton } from './icon';
import { Overlay } from './overlay';
import { RichText } from './rich-text';

/** As a button's label, this hides the button. */
const HIDDEN = 'space';

export interface DialogContent {
  title?: string;
  /** Shown as text. */
  message?: ReactNode;
  /** A server's message, which may hold markup. */
  html?: string;
  image?: ReactNode;
  ok?: string;
  cancel?: string;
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
          {cancel !== HIDDEN && (
            <Button kind="secondary" onClick={decline}>
              {cancel}
            </Button>
          )}
          {ok !== HIDDEN && (
            <Button disabled={props.okDisabled} onClick={() => onAnswer(true)}>
              {ok}
            </Button>
          )}
        </ButtonRow>
      </div>
      {cancel === HIDDEN && <IconButton label="Tắt thông báo" path={CLOSE} onClick={decline} />}
    </Overlay>
  );
}
