import type { ApiCall } from '../../src/contract/call';
import * as uploads from '../../src/contract/test-uploads';
import { readDetail } from '../../src/http/answer';
import { upload } from '../../src/http/upload';
import { sendSignedIn } from '../../src/session/call';

const EXTENSIONS: Partial<Record<string, string>> = {
  'image/jpeg': 'jpg',
  'image/png': 'png',
  'image/webp': 'webp',
};

/** The host's photo as a file. Undefined for what is no base64 `data:` address. */
export function photoFile(address: string): Blob | undefined {
  const [head, type] = /^data:([\w/+-]+);base64,/.exec(address) ?? [];
  try {
    if (!head) return undefined;
    const bytes = Uint8Array.from(atob(address.slice(head.length)), (byte) => byte.charCodeAt(0));
    return new Blob([bytes], { type });
  } catch {
    return undefined;
  }
}

export function imageProblem({ type, size }: Blob): string | undefined {
  if (!EXTENSIONS[type]) return uploads.NOT_AN_IMAGE;
  return size > uploads.IMAGE_LIMIT ? uploads.TOO_LARGE : undefined;
}

async function sendImage<T>(entry: ApiCall<object, T>, image: Blob): Promise<T> {
  const extension = EXTENSIONS[image.type] ?? '';
  const form = new FormData();
  form.append(uploads.IMAGE_FIELD, image, `image.${extension}`);
  const own = { [uploads.EXTENSION_HEADER]: extension, [uploads.FOLDER_HEADER]: 'test' };
  return readDetail(entry, await sendSignedIn((headers) => upload(entry, form, { ...headers, ...own })));
}

export const storeImage = (image: Blob) => sendImage(uploads.storeImage, image);

export const readImageText = (image: Blob) => sendImage(uploads.readImageText, image);
