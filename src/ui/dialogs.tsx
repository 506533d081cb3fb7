import { signal } from '@preact/signals';
import { Fragment, type ReactNode } from 'react';
import { trackTap } from '../telemetry/track';
import { Dialog, type DialogContent } from './dialog';

const queue = signal<{ id: number; node: ReactNode }[]>([]);
let opened = 0;

/** Shows a dialog or a sheet from outside any component, after those already waiting. Resolves with its answer. */
export function present<T>(draw: (answer: (value: T) => void) => ReactNode): Promise<T> {
  return new Promise((resolve) => {
    const id = ++opened;
    const node = draw((value) => {
      queue.value = queue.value.filter((entry) => entry.id !== id);
      resolve(value);
    });
    queue.value = [...queue.peek(), { id, node }];
  });
}

export function Dialogs() {
  const [first] = queue.value;
  return first ? <Fragment key={first.id}>{first.node}</Fragment> : null;
}

/** True for OK; false for cancel, the X and back. */
export async function confirm(content: DialogContent): Promise<boolean> {
  const accepted = await present<boolean>((answer) => <Dialog {...content} onAnswer={answer} />);
  trackTap('Body/DialogPopup', accepted ? 'accept' : 'decline');
  return accepted;
}

export const notify = (message: string, ok = 'Đã hiểu') => confirm({ message, ok, cancel: 'space' });
