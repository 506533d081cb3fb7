// The console's fields take what an import's cells take.
import { tidy } from '../../src/contract/rules/words';
import { refusal } from '../platform/http/answers';
import { CellError, money, type Cell } from '../platform/imports/cells';

/** A cell's reader, and what completes "The field must be …". */
export type Reader<Value> = [cell: Cell<Value>, rule: string];

export const AMOUNT: Reader<number> = [money, 'số đồng nguyên, từ 1.000 trở lên'];

/** Null for a field that is left empty. */
export function readOptional<Value>(typed: string, label: string, [cell, rule]: Reader<Value>): Value | null {
  try {
    return tidy(typed) ? cell(tidy(typed)) : null;
  } catch (error) {
    throw error instanceof CellError ? refusal(`${label} phải là ${rule}.`) : error;
  }
}

export function readRequired<Value>(typed: string, label: string, reader: Reader<Value>): Value {
  const value = readOptional(typed, label, reader);
  if (value === null) throw refusal(`Vui lòng nhập ${label.toLowerCase()}.`);
  return value;
}
