import type { Cell } from './cells';

export interface Column<Value> {
  cell: Cell<Value>;
  /** Other headings that mean this column. */
  aliases: string[];
  required: boolean;
  canBeCleared?: boolean;
}

export type Columns = Record<string, Column<unknown>>;

/** `place` is such as "row 7", counted as a spreadsheet does. */
export type Row<Given extends Columns> = { [Name in keyof Given]: ReturnType<Given[Name]['cell']> } & {
  place: string;
};

export const column = <Value>(cell: Cell<Value>, ...aliases: string[]): Column<Value> => ({
  cell,
  aliases,
  required: true,
});

/** May be left empty, or left out. */
export const optionalColumn = <Value>(
  cell: Cell<Value>,
  ...aliases: string[]
): Column<Value | undefined> => ({ cell, aliases, required: false });

/** An optional column in which `(none)` gives null. An empty cell keeps what is stored, so it cannot remove it. */
export const clearableColumn = <Value>(
  cell: Cell<Value>,
  ...aliases: string[]
): Column<Value | null | undefined> => ({ cell, aliases, required: false, canBeCleared: true });
