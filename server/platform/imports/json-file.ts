import { OperatorError } from '../operator-error';

export function parseJsonFile(text: string, name: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const reason = (error as Error).message.replace(/\s+/g, ' ');
    const position = /at position (\d+)/.exec(reason)?.[1];
    const line = position ? ` on line ${text.slice(0, Number(position)).split('\n').length}` : '';
    throw new OperatorError(
      `${name} is not valid JSON${line}: ${reason}. JSON takes straight double quotes, no comments, and no comma before } or ].`,
    );
  }
}
