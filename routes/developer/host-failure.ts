import { notify } from 'telco-webview/kit';
import type { FailureCode } from '../../src/bridge/send';
import { OPEN_IN_APP } from '../../src/shell/failures';

/** With its code, which is what a developer came to see. */
export const showHostFailure = ({ code, message }: { code: FailureCode; message: string }) =>
  notify(`${code === 'NO_HOST' ? OPEN_IN_APP : message || 'Ứng dụng không trả về kết quả.'} (${code})`);
