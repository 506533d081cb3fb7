// Prices include VAT. A rate is written as on an e-invoice: `10%`, `KCT` (not subject to VAT) or `KKKNT` (not declared).
import { CellError, words, type Cell } from '../platform/imports/cells';
import { clearableColumn } from '../platform/imports/columns';

const HIGHEST_PERCENT = 30;

/** A workbook stores a cell that shows 10% as 0.1. */
export const vatRate: Cell<string> = (typed) => {
  const text = typed.replace(/\s/g, '').toUpperCase();
  if (text === 'KCT' || text === 'KKKNT') return text;
  const [, whole, hundredths = ''] = /^(?:(\d+)(?:[.,]0+)?%?|0[.,](\d\d?))$/.exec(text) ?? [];
  const percent = Number(whole ?? (hundredths ? hundredths.padEnd(2, '0') : NaN));
  if (percent <= HIGHEST_PERCENT) return `${percent}%`;
  throw new CellError(`must be a whole percentage up to ${HIGHEST_PERCENT}, such as 10%, or KCT or KKKNT`);
};

/** The columns of an import that say how something stands on an invoice. */
export const INVOICE_COLUMNS = {
  unit: clearableColumn(words(50), 'đơn vị tính', 'ĐVT'),
  vat_rate: clearableColumn(vatRate, 'thuế suất', 'thuế suất GTGT', 'thuế suất VAT'),
};

/** Null where the operator has given no rate. */
export const beforeVat = (amount: number, rate: string) =>
  rate ? Math.round((amount * 100) / (100 + (parseInt(rate) || 0))) : null;
