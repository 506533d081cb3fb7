import { screen } from '@testing-library/preact';
import { expect, test } from 'vitest';
import { ok, refused } from '../../support/fake-api';
import { tap, type } from '../../support/open-page';
import { pageText } from './package-form';
import { current, open } from './samples';

const RENEWAL = 'package-v2?status=renewal&objID=11';
const LastCompany = {
  company: 'Công ty TNHH 3M',
  tax_code: '0100233488',
  address: 'Số 1',
  email: 'kt@example.com',
};
const Invoice = { name: 'Khách Mẫu', address: 'Số 5, Đường Mẫu', email: 'hoa-don@example.com' };

const answers = (...capabilities) => ({
  get_info: ok({ customerId: 7, phone: '0900000001', capabilities }),
  check_contract: ok({ status_name: 'RENEWAL', data: { ...current, LastCompany, Invoice } }),
  create_order: refused('Chưa được'),
});
const companiesIn = (api) => api.named('create_order').map(({ data }) => data.company_invoice);

test('a renewal shows the last invoice, and a company’s that was unticked stays so after a reload', async () => {
  const first = await open(RENEWAL, answers('company_invoice', 'last_invoice'));
  expect(pageText()).toMatch(/Công ty TNHH 3M.*0100233488.*kt@example.com/);
  await tap('Xác nhận');
  await tap('Đã hiểu');
  expect(companiesIn(first.api)).toEqual([LastCompany]);
  await tap('Xuất hóa đơn cho công ty', 'checkbox');

  const { api } = await open(RENEWAL, answers('company_invoice', 'last_invoice'));
  expect(pageText()).toMatch(/Khách Mẫu.*Số 5, Đường Mẫu.*hoa-don@example.com/);
  await tap('Xác nhận');
  expect(companiesIn(api)).toEqual([undefined]);
});

test('an API that does not list it is offered no last invoice', async () => {
  await open(RENEWAL, answers('company_invoice'));
  expect(pageText()).not.toMatch(/3M|hoa-don/);
});

test('a purchase on a contract starts with the contract’s e-mail, which can be cleared', async () => {
  const field = () => screen.getByLabelText(/^Email nhận thông tin/);
  await open('package-buy-more', {
    check_contract: ok({ status_name: 'BUY_MORE' }),
    create_order: refused('Chưa được'),
  });
  await tap('Tiếp tục');
  expect(field().value).toBe('hd@example.com');
  await type('Email nhận thông tin dịch vụ', '');
  await tap('Xác nhận');
  await tap('Đã hiểu');
  expect(field().value).toBe('');
});
