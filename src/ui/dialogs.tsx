import { signal } from '@preact/signals';
import { Fragment, type ReactNode } from 'react';
import { onScreenLeft } from '../lifecycle/current-screen';
import { trackTap } from '../telemetry/track';
import { Dialog, type DialogContent } from './dialog';

const queue = signal<{ id: number; node: ReactNode }[]>([]);
let opened = 0;

/**
 * Shows a dialog or a sheet from outside any component, after those already waiting. Resolves with its answer. It
 * ends with its screen, and then resolves with undefined: nobody has answered, so nothing may follow from it.
 */
export function present<T>(draw: (answer: (value: T) => void) => ReactNode): Promise<T | undefined> {
  return new Promise((resolve) => {
    const id = ++opened;
    const stopWaiting = onScreenLeft(close);
    function close(value?: T) {
      stopWaiting();
      queue.value = queue.peek().filter((entry) => entry.id !== id);
      resolve(value);
    }
    queue.value = [...queue.peek(), { id, node: draw(close) }];
  });
}

export function Dialogs() {
  const [first] = queue.value;
  return first ? <Fragment key={first.id}>{first.node}</Fragment> : null;
}

/** True for OK; false for cancel, the X and back; undefined once its screen has ended. */
export async function confirm(content: DialogContent): Promise<boolean | undefined> {
  const accepted = await present<boolean>((answer) => <Dialog {...content} onAnswer={answer} />);
  if (accepted !== undefined) trackTap('Body/DialogPopup', accepted ? 'accept' : 'decline');
  return accepted;
}

export const notify = (message: string, ok = 'Đã hiểu') => confirm({ message, ok, cancel: false });
