import { OperatorError } from '../operator-error';

export const MOST_COLUMNS = 1000;

/** `number` counts as a spreadsheet does, from 1. */
export interface Line {
  number: number;
  cells: string[];
}

/** Cells that are merged across rows. `left` and `right` count from 0, as `Line.cells` does. */
export interface Merge {
  name: string;
  top: number;
  left: number;
  right: number;
}

interface Watcher {
  /** Hears what share has been read, every few kilobytes. It may throw to stop the reading. */
  onRead?: (share: number) => Promise<void>;
  onMerge?: (merge: Merge) => void;
}

/** One sheet of a workbook, or a CSV file as one separator divides it. */
export interface Sheet {
  /** A workbook's sheet has a name, and a CSV file a separator. */
  name?: string;
  delimiter?: string;
  /** The lines among the first `count`. */
  top(count: number): Promise<Line[]>;
  lines(watcher: Watcher): AsyncIterable<Line>;
}

/** Stands in a cell whose formula was saved without its result. */
export const NO_RESULT = '=?';

export const tooWide = (row: number) =>
  new OperatorError(`  row ${row}: has more than ${MOST_COLUMNS} columns. Delete the empty ones.`);
