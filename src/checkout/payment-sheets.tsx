import './payment-sheets.css';
import { useLayoutEffect, useState, type ReactNode } from 'react';
import { awaitsResult, isPlaced, type PlacedOrder } from '../payment/open-order';
import { readPayload } from '../payment/payload';
import type { Runner } from '../payment/runner';
import { isFollowing, type Following, type Result } from '../payment/state';
import { hasMoney } from '../payment/verdict';
import { sessionStatus } from '../session/store';
import { CONNECTION_LOST } from '../shell/failures';
import { Hotline } from '../shell/hotline';
import { Button, Spinner } from '../ui/button';
import { Callout, Row, Rows } from '../ui/card';
import { Dialog } from '../ui/dialog';
import { Sheet } from '../ui/sheet';
import { outcomeOf, OUTCOMES } from './outcomes';

/** What a success shows. `total` is what the host was asked to take. */
export interface Success<Summary> {
  summary: Summary;
  code: string;
  email: string;
  total?: number;
  /** Another device placed the order, so `summary` is only what this one had meant to buy. */
  isOthers: boolean;
}

interface Props<Summary> {
  runner: Runner<Summary>;
  success: (paid: Success<Summary>, close: () => void) => ReactNode;
  onTrouble?: () => void;
}

const Progress = ({ active, children }: { active: boolean; children: string }) => (
  <p className="progress" role="status">
    {active && <Spinner />}
    <span key={children}>{children}</span>
  </p>
);

function Unsettled({ order: { state, code } }: { order: PlacedOrder }) {
  // It appears at the top of a form whose Confirm was tapped at the bottom.
  useLayoutEffect(() => scrollTo(0, 0), []);
  const status = state === 'reported' ? 'đang được xử lý' : 'chưa có kết quả thanh toán';
  const condition = state !== 'reported' && 'Nếu tài khoản đã bị trừ tiền, ';
  return (
    <Callout tone="orange">
      <p key={state} role="status">
        <strong>{`Đơn hàng ${code} ${status}.`}</strong> {condition}Quý khách vui lòng không thanh toán lại.
        Trang sẽ tự cập nhật khi có kết quả.
      </p>
    </Callout>
  );
}

function Outcome({ result, onClose }: { result: Result<unknown>; onClose: () => void }) {
  const { code } = result;
  const { title, text } = OUTCOMES[outcomeOf(result)] ?? {};
  const message = (
    <>
      {text} <Hotline />.
    </>
  );
  return (
    <Dialog title={title} message={message} ok="Đóng" cancel={false} onAnswer={onClose}>
      {code && (
        <Rows>
          <Row label="Mã đơn hàng">{code}</Row>
        </Rows>
      )}
    </Dialog>
  );
}

function Unchecked({ onAnswer }: { onAnswer: (again: boolean) => void }) {
  // As things were when the check failed: a network that has just come back does not make it the server's fault.
  const [message] = useState(navigator.onLine ? 'Hệ thống lỗi! Vui lòng thử lại sau!' : CONNECTION_LOST);
  return (
    <Dialog message={message} ok="Thử lại" cancel="Đóng" onAnswer={onAnswer}>
      <Callout tone="orange">Chưa kiểm tra được kết quả. Quý khách vui lòng không thanh toán lại.</Callout>
    </Dialog>
  );
}

/** `isReported`: the host has said that it was paid. Otherwise nobody knows that a payment has even begun. */
function Waiting({
  phase,
  isReported,
  hasHistory,
  onCheck,
  onClose,
}: Pick<Following, 'phase'> &
  Record<'isReported' | 'hasHistory', boolean> &
  Record<'onCheck' | 'onClose', () => void>) {
  if (phase === 'unreachable') return <Unchecked onAnswer={(again) => (again ? onCheck() : onClose())} />;
  if (phase !== 'polling' && phase !== 'waiting') {
    // These phases share one sheet of one height, so that nothing jumps when the customer comes back.
    const check = (
      <Button kind="secondary" disabled={phase !== 'at-host'} onClick={onCheck}>
        Kiểm tra kết quả
      </Button>
    );
    return (
      <Sheet key="paying" title="Thanh toán" onClose={onClose} footer={check}>
        <Progress active>{phase === 'at-host' ? 'Đang chờ thanh toán…' : 'Đang kiểm tra kết quả…'}</Progress>
      </Sheet>
    );
  }
  const again = (
    <Button disabled={phase === 'polling'} onClick={onCheck}>
      Kiểm tra lại
    </Button>
  );
  const [awaiting, unanswered] = isReported
    ? ['Đang chờ ngân hàng xác nhận…', 'Ngân hàng chưa xác nhận.']
    : ['Đang kiểm tra kết quả thanh toán…', 'Chưa có kết quả thanh toán.'];
  return (
    <Sheet key="pending" title="Đang xử lý" onClose={onClose} footer={again}>
      <Progress active={phase === 'polling'}>{phase === 'polling' ? awaiting : unanswered}</Progress>
      <Callout tone="orange">
        {!isReported && 'Nếu tài khoản đã bị trừ tiền, '}Quý khách vui lòng{' '}
        <strong>không thanh toán lại</strong>.{' '}
        {hasHistory && 'Kết quả sẽ được cập nhật trong lịch sử đơn hàng. '}Cần hỗ trợ, xin liên hệ <Hotline />
        .
      </Callout>
    </Sheet>
  );
}

/** Draws the payment's state: a result, a sheet while one is awaited, or a line on the page. */
export function PaymentSheets<Summary>({ runner, success, onTrouble }: Props<Summary>) {
  const { checkNow, dismiss } = runner;
  const { flow, orders, results } = runner.state.value;

  function leave() {
    dismiss();
    onTrouble?.();
  }
  // The session's own message mentions the payment in that case.
  if (sessionStatus.value === 'failed') return null;
  const [result] = results;
  if (result?.verdict === 'PAID') {
    const { summary, payload, key, id } = result.order;
    return (
      <>{success({ ...result, summary, total: readPayload(payload).total, isOthers: key === id }, dismiss)}</>
    );
  }
  if (result) {
    const paid = hasMoney(result.verdict) || result.order.state === 'reported';
    return <Outcome key={result.order.key} result={result} onClose={paid ? leave : dismiss} />;
  }
  if (isFollowing(flow)) {
    const onClose = flow.phase === 'unreachable' ? leave : dismiss;
    const isReported = orders.some(({ key, state }) => key === flow.key && state === 'reported');
    return (
      <Waiting
        phase={flow.phase}
        isReported={isReported}
        hasHistory={runner.isOurs}
        onCheck={checkNow}
        onClose={onClose}
      />
    );
  }
  const awaited = orders.filter(isPlaced).find((order) => awaitsResult(order, Date.now()));
  return awaited ? <Unsettled order={awaited} /> : null;
}
