// Phones whose browser or clock has a mind of its own.
import { screen } from '@testing-library/preact';
import { expect, test, vi } from 'vitest';
import { ok } from '../../support/fake-api';
import { dialogText, openPage, tap } from '../../support/open-page';
import { choosePackage, packageName, pageText } from './package-form';
import { current, open } from './samples';

/** As Chrome's translator does: every text node gives way to a `<font>` with a copy. */
function translate() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  for (const node of nodes)
    node.replaceWith(Object.assign(document.createElement('font'), { textContent: node.textContent }));
}

test('on a translated form, the total, the package and its prices are those that are ordered', async () => {
  await open('package');
  translate();
  await tap(/12 tháng/, 'radio');
  expect(screen.getByRole('contentinfo').textContent).toBe(
    'Tổng tiền600.000đGói 5 thiết bị · 12 thángXác nhận',
  );
  translate();
  await choosePackage(/Gói 1 /);
  expect([packageName(), screen.getByRole('radio', { checked: true }).textContent]).toEqual([
    'Gói 1 thiết bị',
    '12 tháng10.000đ/tháng120.000đ',
  ]);
});

test('so is the amount on the older module’s button', async () => {
  const plans = [3, 12].map((months) => ({
    prePaid: months,
    title: `${months} tháng`,
    price: months * 1000,
  }));
  const answers = {
    'get-all': ok({ list_contract: [{ contractId: 11 }] }),
    get_offer: ok({ subServiceId: 3903, plans }),
  };
  await openPage({ path: '/telco/safe', answers });
  translate();
  await tap(/12 tháng/, 'radio');
  expect(screen.getByRole('contentinfo').textContent).toBe('Thanh toán 12.000đ');
});

test.each(['2027', '2033'])('with the phone’s clock in %s, time is counted by the server’s', async (year) => {
  vi.useFakeTimers({ now: Date.parse(`${year}-01-01T00:00:00+07:00`) });
  const held = ok({ status_name: 'UPGRADE', data: { ...current, ToDate: '17/03/2030 12:00' } });
  const check_contract = { httpStatus: 200, body: held, headers: { Date: 'Mon, 31 Dec 2029 17:00:00 GMT' } };
  await open('package-v2?status=upgrade&objID=11', { check_contract });
  await choosePackage(/Gói 5 /);
  expect(pageText()).toContain('Hạn mới01/04/2030');
  await tap('Xác nhận');
  expect(dialogText()).toContain('2 tháng 14 ngày');
});
