import { useState } from 'react';
import { formatMoney } from '../../src/contract/rules/money';
import { ENDINGS, LATE_MS, type Bill, type PaymentEnding } from '../host/payment';
import { attempt } from '../state/sandbox';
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
  const ends = (ending: PaymentEnding) => ({
    disabled: busy,
    onClick() {
      setBusy(true);
      attempt(finish(ending).finally(() => setBusy(false)));
    },
  });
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
      </fieldset>
    </NativeSheet>
  );
}
