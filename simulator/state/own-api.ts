// An operator's own API in the sandbox's place. It is kept in memory alone: an address must never carry a token.
import { signal } from '@preact/signals';
import type { AccountOptions } from '../host/account';

interface OwnApi {
  origin: string;
  token: string;
}

export const ownApi = signal<OwnApi | undefined>(undefined);

/** Takes both as people paste them: with a slash at the end, with `Bearer`, broken over lines. */
export function readOwnApi(address: string, pasted: string): OwnApi {
  const url = URL.canParse(address.trim()) ? new URL(address.trim()) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.href !== `${url.origin}/`) {
    throw new Error('Give the origin alone, such as https://api.example.com. Its paths are settings.');
  }
  const token = pasted.replace(/^\s*Bearer\s|\s/gi, '');
  if (!/^[!-~]+$/.test(token)) throw new Error('Give an app token, as your app would hand it to the page.');
  return { origin: url.origin, token };
}

/** The simulator has none of that app's back end: it cannot renew the token, track, or play the bank. */
export function ownAccount({ token }: OwnApi): Pick<AccountOptions, 'customer' | 'sandbox'> {
  const customer = { token, customerId: '', phone: '', fullname: '', tracking: {} };
  const nothing = () => Promise.resolve();
  return { customer, sandbox: { token: () => Promise.resolve(customer), expire: nothing, settle: nothing } };
}

/** Sends a page's calls there. The simulator's window makes them, since the page's own policy forbids that origin. */
export function redirectCalls(page: Window & typeof globalThis, { origin }: OwnApi) {
  const redirected = (address: string | URL) => {
    const { pathname, search } = new URL(address, page.location.href);
    return origin + pathname + search;
  };
  page.fetch = (address, options) => page.Promise.resolve(fetch(redirected(address as string), options));
  page.XMLHttpRequest = class extends XMLHttpRequest {
    override open(method: string, address: string | URL) {
      super.open(method, redirected(address));
    }
  };
}
