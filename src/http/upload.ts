import { settings } from '../config/settings';
import { TIMINGS } from '../config/timings';
import { callPath, type Endpoint } from '../contract/call';
import type { Envelope } from '../contract/envelope';
import { readAnswer } from './answer';
import { ApiFailure, connectionFailure } from './failure';
import { apiUrl } from '../config/environment';
import type { RequestHeaders } from './middleware';

/** `post` for a form with files. It uses XMLHttpRequest because fetch cannot report progress (0 to 1). */
export async function upload(
  call: Endpoint,
  form: FormData,
  headers: RequestHeaders,
  onProgress?: (share: number) => void,
): Promise<Envelope> {
  const request = new XMLHttpRequest();
  let timer = 0;
  await new Promise((resolve, reject) => {
    // A slow network may need minutes for a photo, so the limit applies to each standstill.
    function keepAlive() {
      clearTimeout(timer);
      timer = window.setTimeout(() => {
        reject(new ApiFailure('timeout'));
        request.abort();
      }, TIMINGS.request);
    }
    request.open('POST', apiUrl(callPath(call, settings)));
    for (const [name, value] of Object.entries(headers)) request.setRequestHeader(name, value);
    request.upload.onprogress = ({ loaded, total }) => {
      keepAlive();
      if (total) onProgress?.(loaded / total);
    };
    request.onload = resolve;
    request.onerror = () => reject(connectionFailure());
    request.onloadend = () => clearTimeout(timer);
    keepAlive();
    request.send(form);
  });
  return readAnswer(request.status, request.responseText);
}
