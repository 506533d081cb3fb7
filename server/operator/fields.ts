// The API reads a field as an import reads a cell, so that both take and refuse the same values.
import { refusal } from '../platform/http/answers';
import { CellError } from '../platform/imports/cells';
import type { Columns, Row } from '../platform/imports/columns';
import { quote } from '../platform/imports/problems';

type Fields = Record<string, string | number | null | undefined>;

/** Adds what is wrong to `mistakes`, and then gives a row that must not be used. */
export function readFields<Given extends Columns>(columns: Given, fields: Fields, mistakes: string[]) {
  const row: Record<string, unknown> = {};
  for (const [name, { cell, required, canBeCleared }] of Object.entries(columns)) {
    const text = String(fields[name] ?? '').trim();
    try {
      if (text) row[name] = cell(text);
      else if (required) mistakes.push(`${name} is empty`);
      else if (canBeCleared && fields[name] === null) row[name] = null;
    } catch (error) {
      if (!(error instanceof CellError)) throw error;
      mistakes.push(`${name} ${quote(text)} ${error.message}`);
    }
  }
  return row as Omit<Row<Given>, 'place'>;
}

export const refuseMistakes = (mistakes: string[]) =>
  refusal(`Dữ liệu không hợp lệ, nên chưa lưu gì: ${mistakes[0] ?? ''}`, { reason: 'INVALID', mistakes });
