import { IDEMPOTENCY_HEADER } from '../../../src/contract/envelope';
import { digest } from '../codes';
import { badRequest, refusal } from './answers';
import type { Call } from './route';

export interface Remembered {
  fingerprint: string;
  answer: string;
}

/** Where the first answer to one key is kept. */
interface Memory {
  find(): Promise<Remembered | undefined>;
  keep(first: Remembered): Promise<unknown>;
  /** What a caller is told who sends the key with another request. */
  whenReused: string;
}

export function idempotencyKeyOf({ http }: Call<object>): string | undefined {
  const key = http.req.header(IDEMPOTENCY_HEADER);
  if (key && !/^[!-~]{1,128}$/.test(key))
    throw badRequest(`${IDEMPOTENCY_HEADER} chỉ gồm tối đa 128 ký tự ASCII, không có dấu cách.`);
  return key;
}

const sortKeys = (_key: string, value: unknown) =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** Runs a request once, and gives a repetition the first answer. Hold a lock that every user of the key takes. */
export async function once(
  memory: Memory,
  data: unknown,
  { http }: Call<object>,
  run: () => Promise<object>,
) {
  const fingerprint = digest(JSON.stringify([http.req.path, http.get('action'), data], sortKeys));
  const first = await memory.find();
  if (first?.fingerprint === fingerprint) return JSON.parse(first.answer) as object;
  if (first) throw refusal(memory.whenReused, { reason: 'KEY_REUSED' });
  const answer = await run();
  await memory.keep({ fingerprint, answer: JSON.stringify(answer) });
  return answer;
}
