import type { Hono } from 'hono';
import { proxy } from 'hono/proxy';

type Fetch = (...given: Parameters<Hono['fetch']>) => Response | Promise<Response>;

/** Sends each call that the sandbox does not know to the operator's own API, so that the pages meet one origin. */
export const forwardingTo =
  (origin: string, sandbox: Fetch): Fetch =>
  async (request, env) => {
    if (request.method !== 'POST') return sandbox(request, env);
    const raw = request.clone();
    const answer = await sandbox(request, env);
    if (answer.status !== 404) return answer;
    const { pathname, search } = new URL(request.url);
    return proxy(origin + pathname + search, { raw }).catch(() => {
      console.error(`${origin} did not answer ${pathname}. Is your API running?`);
      return new Response(null, { status: 502 });
    });
  };
