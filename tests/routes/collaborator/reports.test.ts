import { screen } from '@testing-library/preact';
import { expect, test } from 'vitest';
import { httpError, ok, refused } from '../../support/fake-api';
import { dialogText, openPage, tap } from '../../support/open-page';

const summary = ok({ balance: 0, month_orders: 0, month_sales: 0, month_commission: 0 });

test.each([
  ['../x', ok({ token: 't' }), 0],
  ['//other.example/x', ok({ token: 't' }), 0],
  ['', ok({ token: 't' }), 0],
  ['a.xlsx', ok({ token: null }), 1],
  ['down.xlsx', ok({ token: 't' }), 1],
  ['a.xlsx', refused('Lỗi xuất báo cáo!'), 1],
])('the report "%s" with %j is refused with a message', async (id, get_report_token, calls) => {
  const get_reports = ok({ items: [{ id, title: 'Tháng Ba', orders: 1, commission: 1 }] });
  const { api } = await openPage({
    path: '/ctv?tab=reports',
    answers: {
      get_summary: summary,
      get_reports,
      get_report_token,
      'down.xlsx': httpError(503, { status: 0 }),
    },
  });
  await tap(/Tháng Ba/);
  await tap('Xác nhận');
  expect(dialogText()).toContain('Lỗi xuất báo cáo!');
  expect(api.named('get_report_token')).toHaveLength(calls);
});

test('a customer who is not admitted is told so, without an error', async () => {
  await openPage({
    path: '/ctv',
    answers: { get_summary: refused('Không', { reason: 'NOT_COLLABORATOR' }) },
  });
  expect([screen.getByRole('heading', { level: 2 }).textContent, dialogText()]).toEqual([
    'Quý khách chưa là cộng tác viên',
    '',
  ]);
});
