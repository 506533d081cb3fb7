// An API that differs slightly must cause a fault that names the field, never a false statement.
import { screen } from '@testing-library/preact';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { findCall } from '../../src/contract/calls';
import { answerBody } from '../../tools/api/shapes';
import { checkSettings } from '../../tools/settings/check-settings';
import { open, packages, subscription } from '../routes/purchase/samples';
import { ok } from '../support/fake-api';
import { BUY, dialogText, openPage, pass, writeSettings } from '../support/open-page';
import { misnamed, sampleOf } from '../support/samples';

const FAULT = 'Lỗi hệ thống! Vui lòng thử lại sau';
let logged;
beforeEach(() => void (logged = vi.spyOn(console, 'error').mockImplementation(() => {})));
const log = () => logged.mock.calls.join('\n');

const order = { orderCode: 'DH1', phone: '0900000021', totalCost: 1, paymentStatus: 'SUCCESS' };

test.each([
  [
    'history',
    'order_history',
    { status: 1, msg: 'Thành công', data: [order] },
    'detail',
    /chưa có giao dịch/,
  ],
  [
    'info-detail',
    'detail',
    ok({ service_info: subscription().detail.serviceInfo }),
    'detail.serviceInfo',
    /chưa đăng ký|Đăng ký ngay/,
  ],
  [
    'info-detail',
    'detail',
    subscription({ isValid: undefined, is_valid: true }),
    'detail.serviceInfo.isValid',
    /chấm dứt/,
  ],
  [
    'package',
    'get_list_sa_services',
    ok(misnamed(packages, 'SalesPolicyServices')),
    'detail.0.SalesPolicyServices',
    /chưa có gói/i,
  ],
  ['package-buy-more', 'get_list_contracts', { status: 1, contracts: [] }, 'detail', /chưa có hợp đồng/],
  ['history', 'order_history', { code: 1, detail: [] }, 'status', /chưa có giao dịch/],
])('%s: a wrong %s is a fault (%#)', async (route, name, answer, field, falsehood) => {
  await open(route, { [name]: answer });
  expect(dialogText()).toContain(FAULT);
  expect(document.body.textContent).not.toMatch(falsehood);
  expect(log()).toContain(`${name} at /api/shopping-v2/v1/public/web/events-safe: ${field} is missing`);
});

test.each([
  ['/telco/safe', 'legacy-purchase.listContracts', 'detail.list_contract'],
  ['/telco/safe-go/survey', 'purchase.getStatus', 'detail.survey'],
  ['/shop', 'shop.listProducts', 'detail.items'],
  ['/shop/product/x', 'shop.getProduct', 'detail.available'],
  ['/shop/history', 'shop.getHistory', 'detail.items'],
  ['/shop/history/DH1', 'shop.getOrder', 'detail.status'],
  ['/commission', 'commission.getWallet', 'detail.balance'],
  ['/ctv', 'collaborator.getSummary', 'detail.balance'],
  ['/datlich', 'appointments.listServices', 'detail'],
  ['/lichsu', 'appointments.listAppointments', 'detail.items'],
  ['/blog/blog-content', 'care.listArticles', 'detail.items'],
  ['/santa/history', 'care.listNotifications', 'detail.items'],
  ['/billing?token=t', 'slip.getSlip', 'detail.list_of_products'],
])('%s: %s without %s is a fault', async (path, name, field) => {
  const call = findCall(name);
  await openPage({
    path,
    answers: { [call.event ?? call.path.split('/').pop()]: misnamed(sampleOf(answerBody(call)), field) },
  });
  expect(log()).toContain(`: ${field} is missing`);
  expect(document.body.textContent).toMatch(/Lỗi hệ thống|Đã xảy ra lỗi|Không tải được/);
  expect(document.body.textContent).not.toMatch(/chưa có|Không tìm thấy|Hết hàng/i);
});

test('null is an empty list, and a status is read in any letter case', async () => {
  await open('history', { order_history: ok(null) });
  expect(screen.getByText('Bạn chưa có giao dịch nào')).toBeTruthy();
  await open('history', { order_history: ok([{ ...order, paymentStatus: 'success' }]) });
  expect(screen.getByText('Thành công')).toBeTruthy();
});

test('the error report names the call and the field, and not the value', async () => {
  const { api, host } = await open('history', {
    order_history: ok([{ ...order, totalCost: 'một trăm' }]),
    errors: ok(),
  });
  host.replies.getTracking = () => ({ trackingHiToken: 'tracking', trackingErrorUrl: '/errors' });
  await pass(1000);
  const reported = JSON.stringify(api.named('errors').map(({ data }) => data));
  for (const said of [reported, log()]) {
    expect(said).toMatch(/order_history at \S+: detail\.0\.totalCost is not what was expected/);
    expect(said).not.toContain('một trăm');
  }
});

describe('with the setting `calls`', () => {
  test('a call goes to its own path, under its own names, and the others stay', async () => {
    const renames = {
      request: { sessionPhone: 'msisdn' },
      answer: { status: 'code', detail: 'data', 'detail.paymentStatus': 'paid' },
    };
    const { calls } = checkSettings({
      calls: { 'purchase.getHistory': { path: '/v2/orders', ...renames } },
    }).settings;
    writeSettings({ calls });
    const theirs = { code: '1', status: 'OK', data: [{ orderCode: 'DH1', totalCost: 1, paid: 'SUCCESS' }] };
    const { api } = await openPage({ path: `${BUY}/history`, answers: { order_history: theirs } });
    expect(api.named('order_history')).toMatchObject([
      { url: expect.stringMatching(/\/v2\/orders$/), data: { msisdn: '0900000001' } },
    ]);
    expect(api.named('get_info')[0].url).toContain('/customer/events');
    expect(screen.getByText('Thành công')).toBeTruthy();
  });
});
