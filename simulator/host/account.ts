import type { Device } from '../../src/contract/bridge/core';
import type { ExpireRequest, TokenAnswer } from '../../src/contract/sandbox';
import type { Faults } from './faults';
import type { Platform } from './protocol';
import type { SandboxClient } from './sandbox-client';

export interface AccountOptions {
  sandbox: Pick<SandboxClient, 'token' | 'expire' | 'settle'>;
  persona: string;
  /** Who is signed in: an answer of `sandbox.token`. */
  customer: TokenAnswer;
  version: string;
  platform: Platform;
}

export type Account = ReturnType<typeof createAccount>;

/** The customer who is signed in to the app, and the app's token. */
export function createAccount(
  { sandbox, persona, customer, version, platform }: AccountOptions,
  faults: Faults,
) {
  const { customerId } = customer;
  let { token } = customer;
  const tokens = () => ({ token: faults.token === 'missing' ? '' : token, refresh_token: '' });
  return {
    customer,
    tokens,
    renew: async () => {
      if (faults.token === 'none')
        ({ token } = await sandbox.token({ persona, customerId, appVersion: version }));
      return tokens();
    },
    expire: (kind: ExpireRequest['token']) => sandbox.expire({ customerId, token: kind }),
    device: (): Device => ({
      appVersion: version,
      systemName: platform === 'ios' ? 'iOS' : 'Android',
      fontFamily: platform === 'ios' ? 'Helvetica Neue' : 'Roboto',
      phone_nb: customer.phone,
      fullname: customer.fullname,
    }),
  };
}
