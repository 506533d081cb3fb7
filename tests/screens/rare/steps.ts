import { button, dialog, press } from '../../journeys/support/steps';
import type { Guide } from '../tour';

export const NO_ITEMS = { items: [], has_more: false };

/** Stops at a route whose answers hold other values. */
export async function seeWith(
  { stubs, visit, see }: Guide,
  name: string,
  path: string,
  values: Record<string, unknown>,
  landmark: string,
) {
  const stop = await stubs.replace(values);
  await visit(path);
  await see(name, landmark);
  stop();
}

/** A part of a screen that loads once `open` has run: failed with the fault's dialog closed, then loading. */
export async function seePartLoad(
  { page, stubs, see, seeWaiting }: Guide,
  name: string,
  open: () => Promise<unknown>,
) {
  await stubs.fail();
  await open();
  await press(button(dialog(page, 'Thông báo'), 'Đóng'));
  const reload = button(page, /Tải lại$/);
  await see(`${name}, error`, reload);
  const release = await stubs.hold();
  await press(reload);
  await seeWaiting(`${name}, loading`);
  await release();
}

/** Has the server refuse the next call of that name. */
export const refuseNext = ({ app }: Guide, call: string, msg: string) =>
  app.api.intercept(call, (route) => route.fulfill({ json: { status: 0, msg } }), 1);
