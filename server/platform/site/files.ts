import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import type { Context } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import { acceptsEncoding } from '../http/send';

/** By URL path. Held in memory, so that no request ever names a file on the disk. */
export type Files = Map<string, { bytes: Uint8Array<ArrayBuffer>; etag: string }>;

export const IMMUTABLE = 'public, max-age=31536000, immutable';
export const REVALIDATE = 'no-cache';

const ENCODINGS = [
  ['br', '.br'],
  ['gzip', '.gz'],
] as const;

export async function readFiles(folder: string): Promise<Files> {
  const files: Files = new Map();
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const file = join(entry.parentPath, entry.name);
    const bytes = await readFile(file);
    const etag = `"${createHash('sha256').update(bytes).digest('base64url').slice(0, 22)}"`;
    files.set(`/${relative(folder, file).split(sep).join('/')}`, { bytes, etag });
  }
  return files;
}

/** The smallest form that the browser takes, or 304 where it already has that. */
export function sendFile(http: Context, files: Files, path: string, headers: Record<string, string>) {
  const [encoding, suffix = ''] =
    ENCODINGS.find(([name, end]) => acceptsEncoding(http, name) && files.has(path + end)) ?? [];
  const file = files.get(path + suffix);
  if (!file) return http.notFound();
  const common = { ...headers, ETag: file.etag, Vary: 'Accept-Encoding' };
  if (http.req.header('If-None-Match')?.includes(file.etag)) return http.body(null, 304, common);
  return http.body(file.bytes, 200, {
    ...common,
    'Content-Type': getMimeType(path) ?? 'application/octet-stream',
    ...(encoding && { 'Content-Encoding': encoding }),
  });
}
