import './payment-status.css';
import { useLayoutEffect, type ReactNode } from 'react';
import { settings } from '../config/settings';
import type { OrderStatus } from '../contract/payment';
import { Button, Spinner } from '../ui/button';
import { Callout } from '../ui/card';
import { Dialog } from '../ui/dialog';
import { Sheet } from '../ui/sheet';
import type { Checkout } from './checkout';
import { readPayload } from './payload';

interface Props<Summary> {
  checkout: Checkout<Summary>;
  /** Draws the success, and calls `close` when the customer has seen it. `total` is what the host was asked to take. */
  success: (summary: Summary, status: OrderStatus, close: () => void, total?: number) => ReactNode;
  /** Runs after the customer has been told that the payment failed, or could not be checked. */
  onTrouble?: () => void;
}

const Progress = ({ active, children }: { active: boolean; children: ReactNode }) => (
  <p className="progress" role="status">
    {active && <Spinner />}
    <span>{children}</span>
  </p>
);

/** Shows how a checkout's payment stands. Put it on every screen of the area: it also resumes open orders. */
export function PaymentStatus<Summary>({ checkout, success, onTrouble }: Props<Summary>) {
  const { checkNow, dismiss, resume } = checkout;
  const state = checkout.state.value;
  useLayoutEffect(resume, []);

  function leave() {
    dismiss();
    onTrouble?.();
  }
  const hotline = <span className="unbroken">{settings.brand.hotline}</span>;
  const { phase } = state;
  if (phase === 'idle' || phase === 'placing') return null;
  if (state.phase === 'paid')
    return <>{success(state.order.summary, state.status, dismiss, readPayload(state.order.payload).total)}</>;
  if (phase === 'failed') {
    const message = (
      <>Thanh toán không thành công. Nếu tài khoản đã bị trừ tiền, Quý khách vui lòng liên hệ {hotline}.</>
    );
    return <Dialog message={message} ok="Đóng" cancel={false} onAnswer={leave} />;
  }
  if (phase === 'unreachable') {
    return (
      <Dialog
        message="Hệ thống lỗi! Vui lòng thử lại sau!"
        ok="Thử lại"
        cancel="Đóng"
        onAnswer={(again) => (again ? checkNow() : leave())}
      >
        <Callout tone="orange">Chưa kiểm tra được kết quả. Quý khách vui lòng không thanh toán lại.</Callout>
      </Dialog>
    );
  }
  if (phase === 'paying' || phase === 'checking') {
    // One sheet of one height for both, so that nothing jumps when the customer comes back.
    const check = (
      <Button kind="secondary" disabled={phase === 'checking'} onClick={checkNow}>
        Kiểm tra kết quả
      </Button>
    );
    return (
      <Sheet key="paying" title="Thanh toán" onClose={dismiss} footer={check}>
        <Progress active>{phase === 'paying' ? 'Đang chờ thanh toán…' : 'Đang kiểm tra kết quả…'}</Progress>
      </Sheet>
    );
  }
  const again = (
    <Button disabled={phase === 'polling'} onClick={checkNow}>
      Kiểm tra lại
    </Button>
  );
  return (
    <Sheet key="pending" title="Đang xử lý" onClose={dismiss} footer={again}>
      <Progress active={phase === 'polling'}>
        {phase === 'polling' ? 'Đang chờ ngân hàng xác nhận…' : 'Ngân hàng chưa xác nhận.'}
      </Progress>
      <Callout tone="orange">
        Quý khách vui lòng <strong>không thanh toán lại</strong>. Kết quả sẽ được cập nhật trong lịch sử đơn
        hàng. Cần hỗ trợ, xin gọi {hotline}.
      </Callout>
    </Sheet>
  );
}
