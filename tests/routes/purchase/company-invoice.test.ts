import { screen } from '@testing-library/preact';
import { expect, onTestFinished, test, vi } from 'vitest';
import { refused } from '../../support/fake-api';
import { address, BUY, dialogText, quietConsole, tap, type } from '../../support/open-page';
import { offersCompany, open } from './samples';

const COMPANY = {
  company: 'Công ty TNHH 3M',
  tax_code: '0100233488',
  address: 'Số 1, Đường Mẫu',
  email: 'kt@example.com',
};

async function fillCompany(taxCode = COMPANY.tax_code) {
  await type('Mã số thuế', taxCode);
  await type('Địa chỉ công ty', COMPANY.address);
  await type('Email nhận hóa đơn', COMPANY.email);
  await tap('Xác nhận');
}

test('a company’s name is refused as a person’s, and goes on to a company’s invoice that outlives a reload', async () => {
  await open('package', { get_info: offersCompany });
  await tap('Xuất hóa đơn VAT', 'checkbox');
  await type('Họ tên khách hàng', COMPANY.company);
  await tap('Xác nhận');
  expect(screen.getAllByRole('alert')[0].textContent).toContain('3');
  await tap('Xuất hóa đơn cho công ty');
  await fillCompany('0100233480');
  expect(dialogText()).toContain('gõ nhầm');
  await tap('Sửa lại');
  await fillCompany();
  expect(address()).toBe(`${BUY}/package`);

  const { api } = await open('package', { get_info: offersCompany });
  await tap('Xác nhận');
  expect(api.named('create_sa_order')[0].data).toMatchObject({ vat_info: null, company_invoice: COMPANY });
});

test('a renewal can have one too, until it is unticked', async () => {
  const { api } = await open('package-v2?status=renewal&objID=11', {
    get_info: offersCompany,
    create_order: refused('Chưa được'),
  });
  await tap('Xuất hóa đơn cho công ty', 'checkbox');
  await type('Tên công ty', COMPANY.company);
  await fillCompany();
  await tap('Xác nhận');
  await tap('Đã hiểu');
  await tap('Xuất hóa đơn cho công ty', 'checkbox');
  await tap('Xác nhận');
  expect(api.named('create_order').map(({ data }) => data.company_invoice)).toEqual([COMPANY, undefined]);
});

test('an API that does not list it is offered none', async () => {
  await open('package');
  await tap('Xuất hóa đơn VAT', 'checkbox');
  await type('Họ tên khách hàng', COMPANY.company);
  expect(screen.queryByText(/công ty$/i)).toBeNull();
});

test('switching to a company and back keeps the address on both forms', async () => {
  const place = (name) => ({ id: 1, name });
  const where = {
    province: place('Hà Nội'),
    district: place(''),
    ward: place('Ba Đình'),
    street: place('Đường Mẫu'),
    house: 'Số 1',
  };
  const value = { target: JSON.stringify(['', undefined, '', '']), vatForm: { name: 'Mẫu', address: where } };
  sessionStorage.setItem('draft_purchase', JSON.stringify({ value }));
  await open('vat', { get_info: offersCompany });
  await tap('Công ty', 'radio');
  expect(screen.getByLabelText<HTMLInputElement>('Địa chỉ công ty').value).toBe(
    'Số 1, Đường Mẫu, Ba Đình, Hà Nội',
  );
  await tap('Cá nhân', 'radio');
  expect(screen.getByLabelText<HTMLInputElement>('Số nhà').value).toBe('Số 1');
});

test('a company’s form cannot be confirmed while it has no fields', async () => {
  const fields = '../../../src/fields/company-invoice';
  vi.doMock(fields, () => Promise.reject(new Error('It did not arrive')));
  onTestFinished(() => vi.doUnmock(fields));
  quietConsole();
  await open('vat', { get_info: offersCompany });
  await tap('Công ty', 'radio');
  expect(screen.queryByLabelText('Tên công ty')).toBeNull();
  expect(screen.getByRole<HTMLButtonElement>('button', { name: 'Xác nhận' }).disabled).toBe(true);
});
