import { setTimeout as pause } from 'node:timers/promises';
import { ENDINGS } from '../../simulator/host/payment';
import { useHands } from './hands';
import { readHeap } from './heap';
import type { Phone } from './slow-phone';
import { HOME_BUTTON, PURCHASE_ROUTES } from './starts';

const READING_HOME_MS = 1_000;
const NAVIGATIONS = 200;

/** For how much of the time from `from` to `to` at least one of these requests was under way. */
function timeUnderWay(requests: PerformanceResourceTiming[], from: number, to: number) {
  let total = 0;
  for (const { startTime, responseEnd } of requests) {
    const end = Math.min(responseEnd, to);
    total += Math.max(0, end - Math.max(startTime, from));
    from = Math.max(from, end);
  }
  return total;
}

async function openPackages(phone: Phone, hands) {
  await phone.read(`void (stopwatch.list = stopwatch.painted('12 tháng'))`);
  await hands.tap(HOME_BUTTON, READING_HOME_MS);
  const to = await phone.read('stopwatch.list');
  const from = await phone.read('stopwatch.tappedAt');
  const requests = JSON.parse(await phone.read(`JSON.stringify(performance.getEntriesByType('resource'))`));
  const during = (pattern: RegExp) =>
    timeUnderWay(
      requests.filter(({ name }) => pattern.test(name)),
      from,
      to,
    );
  const waited = during(/\/events-/);
  return {
    total: to - from,
    calls: waited,
    own: to - from - waited,
    code: during(/\/events-|\/assets\/purchase\./) - waited,
  };
}

async function fillInvoice({ painted }: Phone, { tap, type, typeUntil }) {
  async function pick(field: string, row: string, search?: string) {
    await tap(field);
    await painted(`Chọn ${field}`);
    if (search) await type('Nhập tên', search);
    await tap(row);
  }
  await type('Họ tên', 'Khach Mau');
  await pick('Tỉnh / Thành', 'Thành phố Hà Nội', 'ha n');
  await pick('Quận / Huyện', 'Quận Ba Đình');
  await pick('Phường / Xã', 'Phường Phúc Xá');
  await tap('Đường');
  // The customer does not wait for the 5,000 rows, so their arrival must not hold up a key.
  await typeUntil('Nhập tên', painted('Văn Mẫu'));
  await type('Nhập tên', 'nguyen van mau 4201');
  await tap('Đường Nguyễn Văn Mẫu 4201');
  await type('Số nhà', '12');
  await tap('Xác nhận');
}

/** Round and round every purchase route, by links, in the same document. */
async function navigate(phone: Phone) {
  await phone.fullSpeed();
  for (let count = 0; count < NAVIGATIONS; count++) {
    const { route } = PURCHASE_ROUTES[count % PURCHASE_ROUTES.length];
    await phone.read(`stopwatch.follow(${JSON.stringify(phone.path(route))})`);
  }
}

/** A new customer's purchase with an invoice, from a cold start, and then a long stay. */
export async function purchase(phone: Phone) {
  const { host, painted } = phone;
  await phone.open('{buy}/home', HOME_BUTTON);
  const hands = await useHands(phone);
  const list = await openPackages(phone, hands);
  await hands.type('Email', 'mau@example.com');
  await hands.tap('Gói dịch vụ');
  await hands.tap('Safe Go 3 thiết bị');
  await hands.tap('6 tháng');
  await hands.tap('Xuất hóa đơn VAT');
  await fillInvoice(phone, hands);
  await painted('12 tháng');
  const sheet = new Promise((resolve) => host.phone.screen.subscribe((screen) => screen && resolve(screen)));
  await hands.tap('Xác nhận');
  const payment = await Promise.race([sheet, pause(30_000, undefined, { ref: false })]);
  if (!payment) throw new Error(`No payment began. The page says: ${await phone.read('probe.text()')}`);
  await payment.finish(ENDINGS.pay);
  await painted('Đơn hàng hoàn tất!');
  await hands.tap('Theo dõi đơn hàng');
  await painted('Ngày tạo');

  const responses = await hands.responses();
  const shift = await phone.read('stopwatch.shift');
  const before = await readHeap(phone);
  await navigate(phone);
  const after = await readHeap(phone);
  await navigate(phone);
  const later = await readHeap(phone);
  const grown = (part: 'used' | 'code') => (after[part] - before[part]) / before.used;
  return {
    list,
    responses,
    shift,
    heap: before.used,
    growth: grown('used'),
    'compiled code in growth': grown('code'),
    'further growth': (later.used - after.used) / before.used,
  };
}
