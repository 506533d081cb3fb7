import './dashboard.css';
import { formatMoney } from '../contract/rules/money';

/** The one amount that a screen is about. */
export const Figure = ({ label, amount, note }: { label: string; amount: number; note: string }) => (
  <div className="card figure">
    {label}
    <strong>{formatMoney(amount)}</strong>
    <span className="small">{note}</span>
  </div>
);
