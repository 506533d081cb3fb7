import { setTimeout as pause } from 'node:timers/promises';
import { readRouteTable } from '../../tools/pages/route-table';
import type { Phone } from './slow-phone';

export const HOME_BUTTON = 'Đăng ký ngay';

/** What a screen says only once it has its data. */
const WITH_DATA = {
  home: HOME_BUTTON,
  'package-buy-more': 'SHĐ:',
  package: '12 tháng',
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

/** A host preloads long before the customer taps. */
const PRELOADING_MS = 2_500;

/** From the host's `initServices`, including its way into the page, to home's button. */
export async function startPreloaded(phone: Phone) {
  await phone.load('/preload');
  await pause(PRELOADING_MS);
  const from = await phone.read(`(stopwatch.home = stopwatch.painted('${HOME_BUTTON}'), performance.now())`);
  phone.host.initServices(phone.path('{buy}/home'));
  return (await phone.read('stopwatch.home')) - from;
}
