import { setTimeout as pause } from 'node:timers/promises';
import { readRouteTable } from '../../tools/pages/route-table';
import type { Phone } from './slow-phone';

export const HOME_BUTTON = 'Đăng ký ngay';
export const PRICES = '12 tháng';

/** What a screen says only once it has its data. */
const WITH_DATA = {
  home: HOME_BUTTON,
  'package-buy-more': 'SHĐ:',
  package: PRICES,
  vat: 'Họ tên khách hàng',
  history: 'Ngày tạo',
  'info-detail': 'Số hợp đồng',
};

export const PURCHASE_ROUTES = readRouteTable(process.cwd())
  .filter(({ area }) => area === 'purchase')
  .flatMap(({ views }) => Object.entries(views))
  .map(([view, route]) => {
    const text = WITH_DATA[view.replace(/-v2$/, '')];
    if (!text) throw new Error(`tests/bench/starts.ts must say what ${view} shows once it has its data.`);
    return { view, route, text };
  });

/** From the start of the navigation to home's button, which is tapped at that instant, and on to the prices. */
export async function startAndTap(phone: Phone) {
  await phone.beforeLoad(`stopwatch.prices = stopwatch.painted('${PRICES}')`);
  const button = await phone.open('{buy}/home', HOME_BUTTON);
  // The button fills the right half of the bottom bar. Asking the page would wait for its scripts.
  const { width, height } = phone.page.viewportSize();
  await phone.page.touchscreen.tap(width * 0.75, height - 36);
  return { button, prices: await phone.read('stopwatch.prices') };
}

/** The same in a new web view, after one visit. */
export async function startAgain(phone: Phone) {
  await phone.fullSpeed();
  await startAndTap(phone);
  await phone.read('navigator.serviceWorker.ready.then(() => true)');
  return startAndTap(await phone.reopen());
}

/** A host preloads long before the customer taps. */
const PRELOADING_MS = 6_000;

/** From the host's `initServices`, including its way into the page, to home's button. */
export async function startPreloaded(phone: Phone) {
  await phone.load('/preload');
  await pause(PRELOADING_MS);
  const from = await phone.read(`(stopwatch.home = stopwatch.painted('${HOME_BUTTON}'), performance.now())`);
  phone.host.initServices(phone.path('{buy}/home'));
  return (await phone.read('stopwatch.home')) - from;
}
