import { readFile, stat } from 'node:fs/promises';
import { OperatorError } from '../operator-error';

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** A file that the operator named. */
export async function readInputFile(file: string, largest: number): Promise<Uint8Array> {
  try {
    if ((await stat(file)).size <= largest) return await readFile(file);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new OperatorError(`Cannot read ${file}: ${REASONS[code] ?? message}.`);
  }
  throw new OperatorError(`${file} is larger than the limit of ${largest / 1024 / 1024} MB.`);
}
