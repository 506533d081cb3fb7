import { formatMoney } from '../../src/contract/rules/money';
import { CopyButton } from '../../src/ui/copy-button';

export const GIFT = 'M4 11h16v9H4zM3 7h18v4H3zM12 7v13M12 7C8 7 7 3 9.5 3S12 7 12 7s0-4 2.5-4S16 7 12 7';

export const CodeBox = ({ code }: { code: string }) => (
  <div className="code-box">
    <CopyButton value={code} />
  </div>
);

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
