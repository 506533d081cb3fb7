import type { Context, MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { validate, type Struct } from 'superstruct';
import { badRequest, failure, Refusal } from './answers';

const DEEPEST = 16;

/** Phones lose their signal in mid-request all day. Left as it is, that error would read as a database outage. */
export function cutOff(error: unknown): never {
  throw error instanceof Refusal ? error : badRequest('Nội dung yêu cầu chưa được gửi hết.');
}

export const bodyText = (http: Context) => http.req.text().catch(cutOff);

export const tooLarge = (maxSize: number) =>
  failure(413, `Nội dung yêu cầu vượt quá giới hạn ${Math.floor(maxSize / 1024)} KB.`);

/** Hono's limiter makes a stream of every body, which is slow, and needless where a length within it is declared. */
export function limitBody(maxSize: number): MiddlewareHandler {
  const limit = bodyLimit({
    maxSize,
    onError: () => {
      throw tooLarge(maxSize);
    },
  });
  return (http, next) =>
    Number(http.req.header('Content-Length')) <= maxSize ? next() : limit(http, next).catch(cutOff);
}

/** PostgreSQL can store neither a NUL nor a number this large, and our own walks must not overflow the stack. */
function isStorable(value: unknown, depth: number): boolean {
  if (typeof value === 'string') return !value.includes('\0');
  if (typeof value === 'number') return Math.abs(value) <= Number.MAX_SAFE_INTEGER;
  if (typeof value !== 'object' || value === null) return true;
  return depth < DEEPEST && Object.values(value).every((inner) => isStorable(inner, depth + 1));
}

/** An empty body reads as `{}`. */
export function parseJson(text: string): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text.trim() || '{}');
  } catch {
    throw badRequest('Nội dung yêu cầu không phải là JSON hợp lệ.');
  }
  if (!isStorable(value, 0)) throw badRequest('Nội dung yêu cầu chứa giá trị không được hỗ trợ.');
  return value;
}

/** Reads `value` as `shape`, or refuses it by naming the field at fault. */
export function readAs<Data, Schema>(shape: Struct<Data, Schema>, value: unknown): Data {
  const [error, data] = validate(value, shape, { coerce: true });
  if (!error) return data;
  const field = error.path.join('.').slice(0, 100);
  if (!field) throw badRequest('Nội dung yêu cầu không đúng định dạng.');
  throw badRequest(
    error.value === undefined ? `Yêu cầu thiếu trường ${field}.` : `Trường ${field} không hợp lệ.`,
  );
}
