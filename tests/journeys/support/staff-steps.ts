import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { authPath, servicePath } from '../../support/paths';
import { standalone } from '../../server/orders';
import type { Server } from './server';

export const DESKTOP = { width: 1280, height: 800 };

export const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name }).first();
export const click = (within, name: string) =>
  within.getByRole('button', { name, exact: true }).first().click();
export const heading = (page: Page, name: string) => page.getByRole('heading', { level: 1, name });

export async function openConsole(page: Page, server: Server, role = 'Kế toán') {
  await page.setViewportSize(DESKTOP);
  await page.goto(`${server.origin}/staff`);
  await click(page, role);
  await expect(heading(page, 'Tổng quan')).toBeVisible();
}

export async function searchFor(page: Page, text: string) {
  await page.getByRole('searchbox').fill(text);
  await page.keyboard.press('Enter');
}

/** Fills the open dialog's first field, and confirms with a double click. */
export async function confirmWith(page: Page, text: string) {
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('textbox').first().fill(text);
  await dialog.getByRole('button').last().dblclick();
  await expect(dialog).toBeHidden();
}

export async function expectAccessible(page: Page) {
  await expect(page.getByText('Đang tải…')).toHaveCount(0);
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    page.url(),
  ).toEqual([]);
}

/** A new sample customer, who calls the API without the pages. */
export async function customerOn({ origin, sandbox, settings }: Server, persona = 'new') {
  const post = async (path, body, headers) =>
    (await fetch(origin + path, { method: 'POST', body: JSON.stringify(body), headers })).json();
  const customer = await sandbox.token({ persona, fresh: true });
  const Authorization = `Bearer ${customer.token}`;
  const headers = {
    Authorization,
    Token: (await post(authPath(settings), {}, { Token: customer.token })).token,
  };
  return {
    ...customer,
    post: (path, body) => post(path, body, headers),
    /** Places a first purchase, and gives its payment's id. */
    order: async (more = {}) =>
      (
        await post(
          servicePath(settings),
          { type_request: 'create_sa_order', data: standalone(customer.phone, more) },
          headers,
        )
      ).detail.order_id,
    stateOf: async (order_id_payment) =>
      (
        await post(
          servicePath(settings),
          { type_request: 'get_order_code', data: { order_id_payment } },
          headers,
        )
      ).detail.state,
    /** Pays on a stand-in gateway's page. */
    async payThrough(order_id, gateway, choice = {}) {
      const { detail } = await post(
        `${settings.api.billing}/v1/payments/start`,
        { order_id, gateway },
        { Authorization },
      );
      await fetch(new URL(detail.pay_url, origin), {
        method: 'POST',
        body: new URLSearchParams({ outcome: 'pay', ...choice }),
        redirect: 'manual',
      });
    },
  };
}
