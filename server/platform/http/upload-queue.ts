import { mkdtemp, open, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { MiddlewareHandler } from 'hono';
import { failure } from './answers';
import { cutOff, tooLarge } from './body';

/** Bounds the disk that they take. */
const MOST_UNDER_WAY = 100;

async function save(body: ReadableStream<Uint8Array> | null, path: string, maxSize: number) {
  const file = await open(path, 'w');
  try {
    const reader = body?.getReader();
    let size = 0;
    for (let chunk; (chunk = (await reader?.read().catch(cutOff))?.value);) {
      size += chunk.length;
      if (size > maxSize) throw tooLarge(maxSize);
      await file.appendFile(chunk);
    }
  } finally {
    await file.close();
  }
}

/**
 * Reading a form takes several times its size in memory. So uploads arrive in temporary files, each as slowly as its
 * phone sends it, and are then handled one at a time.
 */
export function uploadQueue(): (maxSize: number) => MiddlewareHandler {
  let underWay = 0;
  let last: Promise<unknown> = Promise.resolve();
  return (maxSize) => async (http, next) => {
    const { url, method, headers, body } = http.req.raw;
    if (Number(headers.get('Content-Length')) > maxSize) throw tooLarge(maxSize);
    if (underWay >= MOST_UNDER_WAY)
      throw failure(503, 'Hệ thống đang bận. Vui lòng tải lên lại sau ít phút.');
    underWay++;
    let folder: string | undefined;
    try {
      folder = await mkdtemp(join(tmpdir(), 'telco-webview-'));
      const path = join(folder, 'upload');
      await save(body, path, maxSize);
      const turn = last.then(async () => {
        http.req.raw = new Request(url, { method, headers, body: await readFile(path) });
        await next();
      });
      last = turn.catch(() => undefined);
      await turn;
    } finally {
      underWay--;
      if (folder) await rm(folder, { recursive: true });
    }
  };
}
