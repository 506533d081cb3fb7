import { execFile } from 'node:child_process';

const TIME_LIMIT = 30_000;
const LONGEST_TEXT = 64 * 1024;

/** Runs the operator's OCR program, without a shell: the picture goes to its input, and its output is the text. */
export function recognise(command: string, image: Uint8Array): Promise<string> {
  const [program = '', ...args] = command.split(/\s+/);
  return new Promise((resolve, reject) => {
    const limits = { timeout: TIME_LIMIT, maxBuffer: LONGEST_TEXT, killSignal: 'SIGKILL' } as const;
    const child = execFile(program, args, limits, (error: Error | null, text) =>
      error ? reject(error) : resolve(text.trim()),
    );
    // A program that ends without reading breaks the pipe, and its exit status says why.
    child.stdin?.on('error', () => undefined).end(image);
  });
}
