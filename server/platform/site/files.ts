import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import type { Context } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import { acceptsEncoding } from '../http/send';

interface HeldFile {
  bytes: Uint8Array<ArrayBuffer>;
  etag: string;
  /** Starts to make the smallest form of a file that does not have it yet. */
  pack?: () => void;
}

/** By URL path. Held in memory, so that no request ever names a file on the disk. */
export type Files = Map<string, HeldFile>;

export const IMMUTABLE = 'public, max-age=31536000, immutable';
export const REVALIDATE = 'no-cache';

const ENCODINGS = [
  ['br', '.br'],
  ['gzip', '.gz'],
] as const;

const held = (bytes: Uint8Array<ArrayBuffer>): HeldFile => ({
  bytes,
  etag: `"${createHash('sha256').update(bytes).digest('base64url').slice(0, 22)}"`,
});

/**
 * Brotli takes seconds for a whole site, which a starting server should not wait for. So a file goes out as gzip until
 * its first request has had it packed. One is packed at a time, since tokens are checked on the same few threads.
 */
export async function holdFiles(contents: Map<string, string | Buffer>): Promise<Files> {
  const files: Files = new Map();
  let packing = Promise.resolve();
  const hold = async ([path, content]: [string, string | Buffer]) => {
    const file = held(Buffer.from(content));
    file.pack = () => {
      delete file.pack;
      packing = packing.then(
        async () => void files.set(`${path}.br`, held(await promisify(brotliCompress)(content))),
      );
    };
    files.set(path, file).set(`${path}.gz`, held(await promisify(gzip)(content, { level: 9 })));
  };
  await Promise.all([...contents].map(hold));
  return files;
}

export async function readFiles(folder: string): Promise<Files> {
  const files: Files = new Map();
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const file = join(entry.parentPath, entry.name);
    files.set(`/${relative(folder, file).split(sep).join('/')}`, held(await readFile(file)));
  }
  return files;
}

/** The smallest form that the browser takes, or 304 where it already has that. */
export function sendFile(http: Context, files: Files, path: string, headers: Record<string, string>) {
  const [encoding, suffix = ''] =
    ENCODINGS.find(([name, end]) => acceptsEncoding(http, name) && files.has(path + end)) ?? [];
  const file = files.get(path + suffix);
  if (!file) return http.notFound();
  files.get(path)?.pack?.();
  const common = { ...headers, ETag: file.etag, Vary: 'Accept-Encoding' };
  if (http.req.header('If-None-Match')?.includes(file.etag)) return http.body(null, 304, common);
  return http.body(file.bytes, 200, {
    ...common,
    'Content-Type': getMimeType(path) ?? 'application/octet-stream',
    ...(encoding && { 'Content-Encoding': encoding }),
  });
}
