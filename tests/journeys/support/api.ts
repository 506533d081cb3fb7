import type { Page, Request, Route } from '@playwright/test';
import { readsIn, signInWithout } from './sign-in-reads';

/** A call goes by its `type_request`, or else by the last segment of its path, such as `auth` or `refresh`. */
function nameOf(request: Request): string | undefined {
  if (request.method() !== 'POST') return undefined;
  const typeRequest = /"type_request":"([^"]+)"/.exec(request.postData() ?? '')?.[1];
  return typeRequest ?? new URL(request.url()).pathname.split('/').pop();
}

const asksFor = (request: Request, name: string) =>
  nameOf(request) === 'auth' && readsIn(request.postDataJSON()).includes(name);

export function watchApi(page: Page) {
  const requests: Request[] = [];
  page.on('request', (request) => void (nameOf(request) && requests.push(request)));

  /** Handles the call in the server's place, the next `times` times. Resolves to a function that stops it. */
  async function intercept(name: string, handle: (route: Route) => Promise<void>, times = Infinity) {
    await page.route('**/api/**', (route) => {
      if (nameOf(route.request()) === name && times-- > 0) return handle(route);
      if (times > 0 && asksFor(route.request(), name)) return signInWithout(route, (event) => event === name);
      return route.fallback();
    });
    return () => void (times = 0);
  }

  const calls = (name?: string) =>
    requests.filter((request) => !name || nameOf(request) === name || asksFor(request, name));
  return {
    /** The POST requests so far: all, or those that ask for one call. */
    calls,
    /** The `data` of each call of that name. */
    data: (name: string) => calls(name).map((request) => request.postDataJSON().data),
    intercept,
    /** Lets the real server answer, and edits its JSON in place. */
    rewrite: (name: string, edit: (answer: ReturnType<typeof JSON.parse>) => void, times?: number) =>
      intercept(
        name,
        async (route) => {
          const response = await route.fetch();
          const json = await response.json();
          edit(json);
          await route.fulfill({ status: response.status(), json });
        },
        times,
      ),
  };
}
