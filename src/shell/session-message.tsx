import { useLayoutEffect, useState } from 'react';
import { isFailure, isNetworkFault } from '../http/failure';
import { hasLedger } from '../payment/has-ledger';
import { dispatch } from '../session/runner';
import { session, sessionStatus } from '../session/store';
import { Dialog } from '../ui/dialog';
import { failureText } from './failures';
import { goHome, goToPreviousScreen } from './leave';
import { retrySession } from './watch-session';

const NOT_SIGNED_IN = 'Chưa thể đăng nhập. Quý khách vui lòng thử lại hoặc mở lại từ ứng dụng.';
const EXPIRED = 'Phiên đăng nhập đã hết hạn. Quý khách vui lòng thử lại hoặc mở lại từ ứng dụng.';

/** If the ledger's code does not arrive, any stored order may be such a payment. */
function PaymentWarning() {
  const [isNeeded, setNeeded] = useState(false);
  useLayoutEffect(() => {
    if (!hasLedger()) return;
    import('./unsettled-payment')
      .then(({ isPaymentUnsettled }) => setNeeded(isPaymentUnsettled()))
      .catch(() => setNeeded(true));
  }, []);
  return isNeeded ? (
    <p className="callout tone-orange">
      Chưa kiểm tra được kết quả thanh toán vừa rồi. Quý khách vui lòng không thanh toán lại: kết quả sẽ hiển
      thị khi Quý khách mở lại trang này.
    </p>
  ) : null;
}

/** The one message for a session that has failed, however many calls were waiting for it. Closing it leaves. */
export function SessionMessage() {
  if (sessionStatus.value !== 'failed') return null;
  const { fault, owner, refused } = session.value;

  function onAnswer(again: boolean) {
    if (again) return retrySession();
    dispatch({ type: 'close' });
    if (refused === 'web' || isNetworkFault(fault)) goHome();
    else goToPreviousScreen();
  }
  const ownText = owner === undefined ? NOT_SIGNED_IN : EXPIRED;
  const hasReason = isNetworkFault(fault) || (isFailure(fault, 'refused', 'server') && fault.answer?.msg);
  return (
    <Dialog html={hasReason ? failureText(fault) : ownText} ok="Thử lại" cancel="Đóng" onAnswer={onAnswer}>
      <PaymentWarning />
    </Dialog>
  );
}
