import './copy-button.css';
import { TIMINGS } from '../config/timings';
import { Icon } from './icon';
import { showToast } from './toast';

const COPY = 'M9 9h11v11H9zM15 5V4H4v11h1';

/** The clipboard API needs Chromium 66 and a permission that web views rarely grant; this works in all of them. */
function copyText(value: string): boolean {
  let copied = false;
  const onCopy = (event: ClipboardEvent) => {
    event.clipboardData?.setData('text/plain', value === '-' ? '' : value);
    event.preventDefault();
    copied = true;
  };
  // WebKit fires no copy event unless something is selected.
  const selected = document.body.appendChild(document.createElement('span'));
  selected.textContent = '.';
  getSelection()?.selectAllChildren(selected);
  document.addEventListener('copy', onCopy);
  // eslint-disable-next-line @typescript-eslint/no-deprecated
  document.execCommand('copy');
  document.removeEventListener('copy', onCopy);
  selected.remove();
  return copied;
}

/** Copies, and says whether that worked. */
export const copy = (value: string) =>
  showToast(copyText(value) ? 'Đã copy thành công' : 'Thiết bị không cho phép sao chép', TIMINGS.copyToast);

export function CopyButton({ value }: { value: string }) {
  return (
    <button type="button" className="copy" aria-label={`Sao chép ${value}`} onClick={() => copy(value)}>
      {value || '-'}
      <Icon path={COPY} />
    </button>
  );
}
