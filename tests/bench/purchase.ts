import { setTimeout as pause } from 'node:timers/promises';
import { ENDINGS } from '../../simulator/host/payment';
import { useHands } from './hands';
import { readHeap } from './heap';
import type { Phone } from './slow-phone';
import { HOME_BUTTON, PRICES, PURCHASE_ROUTES } from './starts';

/** Home is painted a second before its code has run. */
const READING_HOME_MS = 2_500;
const NAVIGATIONS = 200;

async function fillInvoice({ painted }: Phone, { tap, open, type, typeUntil }) {
  async function pick(field: string, row: string, search?: string) {
    await open(field, row);
    if (search) await type('Nhập tên', search);
    await tap(row);
  }
  await type('Họ tên', 'Khach Mau');
  await pick('Tỉnh / Thành', 'Thành phố Hà Nội', 'ha n');
  await pick('Phường / Xã', 'Phường Ba Đình');
  await tap('Đường');
  // The customer does not wait for the 5,000 rows, so their arrival must not hold up a key.
  await typeUntil('Nhập tên', painted('Văn Mẫu'));
  await type('Nhập tên', 'nguyen van mau 4201');
  await tap('Đường Nguyễn Văn Mẫu 4201');
  await type('Số nhà', '12');
  await open('Xác nhận', PRICES);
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
  await pause(READING_HOME_MS);
  const waiting = await hands.open(HOME_BUTTON, PRICES);
  await hands.type('Email', 'mau@example.com');
  await hands.open('Gói dịch vụ', 'Safe Go 3 thiết bị');
  await hands.tap('Safe Go 3 thiết bị');
  await hands.tap('6 tháng');
  await hands.open('Xuất hóa đơn VAT', 'Họ tên khách hàng');
  await fillInvoice(phone, hands);
  const sheet = new Promise((resolve) => host.phone.screen.subscribe((screen) => screen && resolve(screen)));
  await hands.tap('Xác nhận');
  const payment = await Promise.race([sheet, pause(30_000, undefined, { ref: false })]);
  if (!payment) throw new Error(`No payment began. The page says: ${await phone.read('probe.text()')}`);
  await payment.finish(ENDINGS.pay);
  await painted('Đơn hàng hoàn tất!');
  await hands.open('Theo dõi đơn hàng', 'Ngày tạo');

  const responses = await hands.responses();
  const shift = await phone.read('stopwatch.shift');
  const before = await readHeap(phone);
  await navigate(phone);
  const after = await readHeap(phone);
  await navigate(phone);
  const later = await readHeap(phone);
  const data = ({ used, code }: typeof before) => used - code;
  return {
    screens: hands.screens,
    waiting,
    responses,
    shift,
    heap: before.used,
    growth: data(after) / data(before) - 1,
    'further growth': (data(later) - data(after)) / data(before),
    'with compiled code': after.used / before.used - 1,
  };
}
