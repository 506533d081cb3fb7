import { formatMoney } from 'telco-webview/kit';

/** One item of a `ul.ledger`. Without an amount it reads as cancelled. */
export const LedgerLine = ({ title, detail, amount }: { title: string; detail: string; amount?: number }) => (
  <li>
    <span>{title}</span>
    {amount === undefined ? (
      <span className="muted">Đã hủy</span>
    ) : (
      <strong className={amount > 0 ? 'ledger-gain' : undefined}>
        {(amount > 0 ? '+' : '') + formatMoney(amount)}
      </strong>
    )}
    <p className="muted small">{detail}</p>
  </li>
);
