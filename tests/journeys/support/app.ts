import { expect, type Page } from '@playwright/test';
import type { Faults } from '../../../simulator/host/faults';
import { ENDINGS, type PaymentEnding } from '../../../simulator/host/payment';
import type { Platform } from '../../../simulator/host/protocol';
import { fillPath } from '../../../src/contract/route-paths';
import type { TokenAnswer } from '../../../src/contract/sandbox';
import { watchApi } from './api';
import { connectHost } from './connect-host';
import type { Server } from './server';

export interface AppOptions {
  persona?: string;
  version?: string;
  platform?: Platform;
  /** May hold `{buy}`, `{shop}` and the other names. `null` opens nothing yet: prepare, then call `goto`. */
  path?: string | null;
  /** An earlier app's customer. Without it, the customer is a new one whom no other test uses. */
  customer?: TokenAnswer;
  faults?: Partial<Faults>;
  /** False: there is no host until `attachHost` is called. */
  attached?: boolean;
  /** False: the camera, the account check and the like wait for `finishTask`. */
  unattended?: boolean;
}

export type App = Awaited<ReturnType<typeof openApp>>;

/** Opens the pages as the top-level document of `page`, inside the simulator's host. */
export async function openApp(page: Page, server: Server, options: AppOptions = {}) {
  const { persona = 'new', version = '9.1.0', platform = 'android', path = '{buy}/home' } = options;
  const { sandbox, settings } = server;
  const customer = options.customer ?? (await sandbox.token({ persona, fresh: true, appVersion: version }));
  const { host, attach, delivered } = await connectHost(page, settings.bridge, {
    ...{ sandbox, persona, customer, version, platform, newestApp: settings.newestApp },
    faults: { replies: 'none', token: 'none', ...options.faults },
    unattended: options.unattended ?? true,
  });
  const url = (template: string) => server.origin + fillPath(template, settings.names);

  async function nativeScreen<Kind extends string>(kind: Kind) {
    await expect.poll(() => host.phone.screen.value?.kind, { intervals: [25] }).toBe(kind);
    return host.phone.screen.value as Extract<typeof host.phone.screen.value, { kind: Kind }>;
  }

  /** Waits for the payment sheet, ends it, and returns its bill. */
  async function finishPayment(ending: PaymentEnding) {
    const { bill, finish } = await nativeScreen('payment');
    await finish(ending);
    await delivered();
    return bill;
  }

  const app = {
    page,
    host,
    customer,
    api: watchApi(page),
    /** Live: set `replies` or `token` at any time. */
    faults: host.faults,
    url,
    goto: (template: string) => page.goto(url(template)),
    /** Waits until the address, its query aside, is this route. */
    expectPath: (template: string) =>
      expect(page).toHaveURL((at) => at.origin + at.pathname === url(template)),
    attachHost: attach,
    /** The parameters of each message of that name (as v2 spells it) that the page has sent. */
    sent: (name: string) =>
      host.log.value
        .filter((entry) => entry.from === 'page' && entry.name === name)
        .map(({ payload }) => payload),
    /** Waits for a `payment`, `task`, `screen` or `closed` screen of the app's own. */
    nativeScreen,
    finishPayment,
    pay: () => finishPayment(ENDINGS.pay),
    failPayment: () => finishPayment(ENDINGS.fail),
    cancelPayment: () => finishPayment(ENDINGS.cancel),
    /** The customer comes back, and the app says nothing. */
    leavePayment: () => finishPayment(ENDINGS.leave),
    /** The app reports success, but the order stays PENDING until the returned function is called. */
    async payLate() {
      const { orderId = '' } = await finishPayment({ report: 'success' });
      return (outcome: 'SUCCESS' | 'FAIL' = 'SUCCESS') => sandbox.settle({ orderId, outcome });
    },
    finishTask: async (accepted: boolean) => (await nativeScreen('task')).finish(accepted),
    async back() {
      await host.back();
      await delivered();
    },
    expire: host.account.expire,
  };
  if (options.attached ?? true) await attach();
  if (path !== null) await app.goto(path);
  return app;
}
