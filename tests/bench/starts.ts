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
export async function startAndTap(phone: Phone, address = '{buy}/home') {
  await phone.beforeLoad(`stopwatch.prices = stopwatch.painted('${PRICES}')`);
  const button = await phone.open(address, HOME_BUTTON);
  await tapMainButton(phone);
  const prices = await phone.read('stopwatch.prices');
  await phone.explain('prices', prices);
  return { button, prices };
}

/** It fills the right half of the bottom bar. Asking the page where it is would wait for its scripts. */
export function tapMainButton({ page }: Phone) {
  const { width, height } = page.viewportSize();
  return page.touchscreen.tap(width * 0.75, height - 36);
}

/** Stays until our service worker has what it keeps, and then opens a new web view. */
export async function comeBack(phone: Phone) {
  await phone.fullSpeed();
  if (await phone.read(`'serviceWorker' in document.documentElement.dataset`))
    await phone.read('navigator.serviceWorker.ready.then(() => true)');
  await phone.line.quiet(200);
  return phone.reopen();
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
