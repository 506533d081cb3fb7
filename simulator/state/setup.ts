// The choices live in the address, so that a reload keeps them and a link shares them.
import { signal } from '@preact/signals';
import type { Platform } from '../host/protocol';

export const PLATFORMS: Record<Platform, string> = { android: 'Android', ios: 'iOS', flutter: 'Flutter' };

export const VERSIONS: Record<string, string> = {
  '6.10.0': 'too old to manage a package',
  '7.2.0': 'old theme, legacy payment',
  '7.6.0': 'new theme, legacy payment',
  '8.0.0': 'new payment, device font',
  '9.1.0': 'current',
};

export const SIZES: Record<string, string> = {
  '320x568': 'small phone',
  '360x640': 'common phone',
  '390x844': 'tall phone',
  '412x915': 'large phone',
  '768x1024': 'tablet',
};

export interface Setup {
  persona: string;
  /** A fresh copy of the persona, or '' for the shared one. */
  customer: string;
  version: string;
  platform: Platform;
  size: string;
  /** What opens first, or '' for the site's home. */
  route: string;
}

function readSetup(query: URLSearchParams): Setup {
  const oneOf = <Key extends string>(name: string, choices: Record<Key, string>, fallback: Key) => {
    const value = query.get(name) ?? '';
    return Object.hasOwn(choices, value) ? (value as Key) : fallback;
  };
  return {
    persona: query.get('persona') ?? 'new',
    customer: query.get('customer') ?? '',
    version: /^\d+(\.\d+){0,2}$/.exec(query.get('version') ?? '')?.[0] ?? '9.1.0',
    platform: oneOf('platform', PLATFORMS, 'android'),
    size: oneOf('size', SIZES, '360x640'),
    route: query.get('route') ?? '',
  };
}

export const setup = signal(readSetup(new URLSearchParams(location.search)));

export function changeSetup(change: Partial<Setup>) {
  setup.value = { ...setup.value, ...change };
  const query = new URLSearchParams(Object.entries(setup.value).filter(([, value]) => value));
  history.replaceState(null, '', `?${query.toString()}`);
}
