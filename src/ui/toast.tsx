import { signal } from '@preact/signals';
import { createPortal } from 'react-dom';
import { TIMINGS } from '../config/timings';

const message = signal('');
let timer = 0;

export function showToast(text: string, ms: number = TIMINGS.toast) {
  message.value = text;
  clearTimeout(timer);
  timer = window.setTimeout(() => (message.value = ''), ms);
}

/** Outside the app's root, so that it is still announced while a sheet hides that. */
export const Toast = () =>
  createPortal(
    <div className="toast" aria-live="polite">
      {message.value && <span>{message.value}</span>}
    </div>,
    document.body,
  );
