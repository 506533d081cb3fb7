import { useState } from 'react';
import { formatMoney } from '../../src/contract/rules/money';
import { ENDINGS, LATE_MS, type Bill, type PaymentEnding } from '../host/payment';
import { RealGateway } from '../host/sandbox-client';
import { chosenGateway } from '../state/gateway';
import { attempt } from '../state/sandbox';
import { changeMandate } from './auto-pay';
import { GatewaySwitches } from './gateway-switches';
import { NativeSheet } from './native-sheet';

const MISHAPS: [string, PaymentEnding][] = [
  ['Bank declines', ENDINGS.fail],
  [`Bank confirms in ${LATE_MS / 1000} s`, ENDINGS.late],
  ['Unpaid, no result', ENDINGS.leave],
  ['Paid, no result', ENDINGS.payAndLeave],
];

export function PaymentSheet({
  bill,
  finish,
}: {
  bill: Bill;
  finish: (ending: PaymentEnding) => Promise<void>;
}) {
  const [busy, setBusy] = useState(false);
  const [realPage, setRealPage] = useState('');
  const [autoPay, setAutoPay] = useState(bill.autoPay);
  const offerRealPage = (error: unknown) => {
    if (!(error instanceof RealGateway)) throw error;
    setRealPage(error.url);
  };
  const ends = (ending: PaymentEnding) => ({
    disabled: busy,
    onClick() {
      setBusy(true);
      const through = chosenGateway.value;
      attempt(
        finish({ ...ending, through })
          .then(async () => {
            if (ending.bank?.outcome === 'SUCCESS' && autoPay !== bill.autoPay) await changeMandate(autoPay);
          })
          .catch(offerRealPage)
          .finally(() => setBusy(false)),
      );
    },
  });
  if (realPage) {
    return (
      <NativeSheet title="Thanh toán">
        <p className="amount">{formatMoney(bill.total)}</p>
        <a className="primary" href={realPage} target="_blank" rel="noreferrer">
          Mở cổng thanh toán
        </a>
        <button className="plain" {...ends(ENDINGS.leave)}>
          Quay lại ứng dụng
        </button>
      </NativeSheet>
    );
  }
  return (
    <NativeSheet title="Thanh toán">
      <p className="amount">{formatMoney(bill.total)}</p>
      <dl>
        {bill.lines.map(({ title, amount }, index) => (
          <div key={index}>
            <dt>{title}</dt>
            <dd>{formatMoney(amount)}</dd>
          </div>
        ))}
        <div>
          <dt>Nguồn tiền</dt>
          <dd>Thẻ mẫu •••• 0000</dd>
        </div>
      </dl>
      {autoPay && (
        <label className="mandate">
          Tự động gia hạn các kỳ sau
          <input
            type="checkbox"
            role="switch"
            checked={autoPay.on}
            onChange={() => setAutoPay({ ...autoPay, on: !autoPay.on })}
          />
        </label>
      )}
      <button className="primary" {...ends(ENDINGS.pay)}>
        Thanh toán
      </button>
      <button className="plain" {...ends(ENDINGS.cancel)}>
        Huỷ
      </button>
      <fieldset className="mishaps" lang="en">
        <legend>Or make it go wrong</legend>
        {MISHAPS.map(([label, ending]) => (
          <button key={label} {...ends(ending)}>
            {label}
          </button>
        ))}
        {bill.orderId && <GatewaySwitches />}
      </fieldset>
    </NativeSheet>
  );
}
