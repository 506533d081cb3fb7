import { expect, type Locator, type Page } from '@playwright/test';
import type { App, AppOptions } from '../journeys/support/app';
import type { Server } from '../journeys/support/server';
import { button, tap } from '../journeys/support/steps';
import { stubAnswers } from './stubs';

/** One customer's walk through some screens, stopping at each state. */
export interface Tour extends AppOptions {
  name: string;
  /** The views of the route table, as `area/view`, at which it stops. */
  views: string[];
  walk: (guide: Guide) => Promise<void>;
}

/** Words, or an element, that only the wanted state shows. */
type Landmark = string | RegExp | Locator;

export interface Visitor {
  onState: (name: string, page: Page) => Promise<void>;
  /** One component draws every failed and every pending load, so a check may stop at only the first of a tour. */
  firstLoadOnly?: boolean;
}

export type Guide = Awaited<ReturnType<typeof guideFor>>;

export async function guideFor(app: App, server: Server, { onState, firstLoadOnly }: Visitor) {
  const { page } = app;
  const stubs = await stubAnswers(page);
  const skeletons = page.locator('.skeleton');
  const loading = page.locator('.skeleton, .spinner').first();

  let loads = 0;

  async function reach(landmark: Landmark) {
    const element =
      typeof landmark === 'string' || landmark instanceof RegExp ? page.getByText(landmark) : landmark;
    await element.first().waitFor();
  }

  /** Stops at a state that has finished loading. */
  async function see(name: string, landmark: Landmark) {
    await reach(landmark);
    await expect(skeletons).toHaveCount(0);
    await onState(name, page);
  }

  /** Stops at a state that is still waiting. */
  async function seeWaiting(name: string, landmark: Landmark = loading) {
    await reach(landmark);
    await onState(name, page);
  }

  /** Opens a route afresh without loading a document, which would cost more than all else at a stop. */
  const visit = (path: string) =>
    page.evaluate(async (url) => {
      for (const step of ['/health', url]) {
        history.pushState(null, '', step);
        dispatchEvent(new PopStateEvent('popstate'));
        await new Promise((resolve) => setTimeout(resolve));
      }
    }, app.url(path));

  const close = () => page.keyboard.press('Escape');

  /** Opens a sheet or a dialog, stops there, and closes it. */
  async function peek(name: string, opener: string | RegExp, landmark: Landmark = page.getByRole('dialog')) {
    await tap(page, opener);
    await see(name, landmark);
    await close();
  }

  async function seeLongest(
    name: string,
    path: string,
    landmark: Landmark = /thân thiết|Rất Dài|Mẫu Số Hai/,
  ) {
    const stop = await stubs.lengthen();
    await visit(path);
    await see(`${name}, longest text`, landmark);
    stop();
  }

  /** A screen that loads, in turn: failed, loading and loaded. */
  async function seeLoad(name: string, path: string, landmark: Landmark) {
    if (firstLoadOnly && loads++) return visit(path).then(() => see(name, landmark));
    await stubs.fail();
    await visit(path);
    const retry = button(page, /^(Thử lại|Tải lại)$/).last();
    await see(`${name}, error`, retry);
    const release = await stubs.hold();
    await retry.click();
    await seeWaiting(`${name}, loading`);
    await release();
    await see(name, landmark);
  }

  /** `seeLoad`, after a stop at the longest text. */
  async function seeAll(name: string, path: string, landmark: Landmark) {
    await seeLongest(name, path);
    await seeLoad(name, path, landmark);
  }

  return {
    app,
    page,
    server,
    stubs,
    reach,
    see,
    seeWaiting,
    seeLongest,
    seeLoad,
    seeAll,
    peek,
    close,
    visit,
  };
}
