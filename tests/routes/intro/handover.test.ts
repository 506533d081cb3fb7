import { screen } from '@testing-library/preact';
import { expect, test } from 'vitest';
import { ok } from '../../support/fake-api';
import { address, BUY, openPage, tap, type } from '../../support/open-page';
import { EMAIL, result } from '../purchase/package-form';
import { offersCompany, packages, payload } from '../purchase/samples';

const answers = {
  get_info: offersCompany,
  get_list_sa_services: ok(packages),
  create_sa_order: ok(payload),
  get_order_code: ok({ payment_status: 'SUCCESS' }),
};
const open = (page) => openPage({ path: `/safe-go/${page}`, answers });
const isVatOn = () => screen.getByRole('checkbox').getAttribute('aria-checked');

function typedBefore(more = {}) {
  const place = { id: 1, name: 'Mẫu' };
  const where = { province: place, district: place, ward: place, street: place, house: '1' };
  sessionStorage.setItem(
    'draft_intro',
    JSON.stringify({ phone: '0912345678', name: 'Mẫu', address: where, ...more }),
  );
}

test('the static pages start a new purchase, without the invoice of an earlier one', async () => {
  typedBefore();
  await open('info-vat');
  await type('Email', 'mau@example.com');
  await tap('Xác nhận');
  expect(isVatOn()).toBe('true');

  await open('info-vat');
  await tap('Hủy');
  await tap('Tiếp tục');
  expect(isVatOn()).toBe('false');
});

test('the invoice’s e-mail never replaces the account’s, and a paid order ends what was typed', async () => {
  typedBefore({ email: 'toi@example.com' });
  await open('info-vat');
  await type('Email', 'ketoan@example.com');
  await tap('Hủy');
  expect(screen.getByLabelText('Email').value).toBe('toi@example.com');

  const { api, host } = await open('info-vat');
  await tap('Xác nhận');
  expect(screen.getByLabelText(EMAIL).value).toBe('toi@example.com');
  await tap('Xác nhận');
  expect(api.named('create_sa_order')[0].data).toMatchObject({
    registration_mail: 'toi@example.com',
    vat_info: { vat_email: 'ketoan@example.com' },
  });
  await result(host);
  expect(sessionStorage.getItem('draft_intro')).toBeNull();
});

test('a company is offered outright, and takes over the name and the address', async () => {
  typedBefore();
  await open('info-vat');
  await tap('Xuất hóa đơn cho công ty');
  expect([address(), screen.getByLabelText('Tên công ty').value]).toEqual([
    expect.stringContaining(`${BUY}/vat?phone=0912345678`),
    'Mẫu',
  ]);
  expect(screen.getByLabelText('Địa chỉ công ty').value).toBe('1, Mẫu, Mẫu, Mẫu, Mẫu');
});
