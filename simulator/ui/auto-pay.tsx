// The operator's side of auto-pay: the app's screen for mandates, and the billing system that collects.
import { useEffect, useState } from 'react';
import { formatMoney } from '../../src/contract/rules/money';
import type { Mandate } from '../../src/contract/sandbox';
import { running } from '../state/launch';
import { attempt, sandbox } from '../state/sandbox';
import { usePolled } from './use-polled';

export const changeMandate = (change?: { phone: string; on: boolean }) =>
  sandbox.autoPay(running.value?.host.account.customer.customerId ?? '', change);

export function Mandates() {
  const [mandates, setMandates] = useState<Mandate[]>();
  const load = (change?: { phone: string; on: boolean }) => attempt(changeMandate(change).then(setMandates));
  useEffect(() => load(), []);
  return (
    <div className="mandates">
      {mandates?.map(({ phone, packageName, on }) => (
        <label key={phone} className="mandate">
          <span>
            <strong>{packageName}</strong>
            {phone} · Thẻ mẫu •••• 0000
          </span>
          <input type="checkbox" role="switch" checked={on} onChange={() => load({ phone, on: !on })} />
        </label>
      ))}
      {mandates?.length === 0 && <p>Quý khách chưa có gói nào để tự động gia hạn.</p>}
    </div>
  );
}

export function Collections() {
  const { entries } = usePolled(sandbox.autoPay);
  return (
    <>
      {entries.map(
        ({ phone, due }) =>
          due && (
            <div key={phone} className="buttons" role="group" aria-label={`Auto-pay for ${phone}`}>
              <button onClick={() => attempt(sandbox.settle({ orderId: due.orderId, outcome: 'SUCCESS' }))}>
                Collect {formatMoney(due.amount)}
              </button>
              <button onClick={() => attempt(sandbox.settle({ orderId: due.orderId, outcome: 'FAIL' }))}>
                Fail to collect
              </button>
            </div>
          ),
      )}
    </>
  );
}
