import { ApiFailure, isFailure, type FailureKind } from '../http/failure';
import { goHome } from './leave';
import { sessionStore } from '../storage/stores';
import { reportError } from '../telemetry/track';
import { confirm } from '../ui/dialogs';

export const SYSTEM_ERROR = 'Lỗi hệ thống! Vui lòng thử lại sau';
export const CONNECTION_LOST = 'Mất kết nối Internet, vui lòng kiểm tra kết nối và thử lại';
export const OPEN_IN_APP = 'Quý khách vui lòng mở trang này trong ứng dụng để tiếp tục.';

const TEXTS: Partial<Record<FailureKind, string>> = {
  timeout: 'Ứng dụng không thể tải dữ liệu, vui lòng thử lại sau',
  unreachable: 'Ứng dụng hiện đang gặp sự cố hiển thị do lỗi từ máy chủ, vui lòng thử lại sau',
  offline: CONNECTION_LOST,
  'no-host': OPEN_IN_APP,
};

/** What to tell a customer about an error. A server's own message may hold markup: show it with `RichText`. */
export const failureText = (error: unknown) =>
  (error instanceof ApiFailure && (TEXTS[error.kind] ?? error.answer?.msg)) || SYSTEM_ERROR;

/** A `catch` for a load that the server would only refuse again: a refusal becomes its reason, and a fault stays one. */
export function reasonIfRefused(error: unknown): string {
  if (isFailure(error, 'refused')) return failureText(error);
  throw error;
}

interface Options {
  /** Offers 'Thử lại'. Give it only where repeating the call is safe. */
  retry?: () => void;
  /** The screen is still of use, or holds a form: closing the dialog stays on it instead of going home. */
  stay?: boolean;
  /** The button under a server's refusal. */
  label?: string;
}

/** Everyone who failed while the one dialog is open. */
let affected: Options[] = [];
let dialog: Promise<void> | undefined;

async function showFault(error: unknown, canRetry: boolean) {
  const html = failureText(error);
  const answer = await confirm(
    canRetry ? { html, ok: 'Thử lại', cancel: 'Đóng' } : { html, ok: 'Đóng', cancel: false },
  );
  const all = affected;
  affected = [];
  dialog = undefined;
  if (answer === undefined) return;
  if (answer && canRetry) all.forEach(({ retry }) => retry?.());
  else if (!all.some(({ stay }) => stay)) {
    goHome();
    if (isFailure(error, 'server')) sessionStore.set('error_status', '1');
  }
}

/** Tells the customer why a call failed. Faults that come together share one dialog. Resolves once it is closed. */
export async function showFailure(error: unknown, options: Options = {}): Promise<void> {
  if (isFailure(error, 'session')) return;
  if (isFailure(error, 'refused', 'no-host')) {
    await confirm({ html: failureText(error), ok: options.label ?? 'Đã hiểu', cancel: false });
    return;
  }
  reportError(error instanceof ApiFailure ? `HTTP_${error.httpStatus ?? 0}` : 'UNEXPECTED', error);
  affected.push(options);
  return (dialog ??= showFault(error, options.retry !== undefined));
}

/** Whether the last visit ended in a server's fault. The page that finds this reloads before it starts. */
export function takeFatalMarker(): boolean {
  const isSet = sessionStore.get('error_status') === '1';
  if (isSet) sessionStore.remove('error_status');
  return isSet;
}
