import { screen } from '@testing-library/preact';
import { expect, test } from 'vitest';
import { ok } from '../../support/fake-api';
import { openPage, tap, type } from '../../support/open-page';
import { packages } from '../purchase/samples';

const open = (page) =>
  openPage({ path: `/safe-go/${page}`, answers: { get_list_sa_services: ok(packages) } });
const isVatOn = () => screen.getByRole('checkbox').getAttribute('aria-checked');

test('the static pages start a new purchase, without the invoice of an earlier one', async () => {
  const place = { id: 1, name: 'Mẫu' };
  const address = { province: place, district: place, ward: place, street: place, house: '1' };
  sessionStorage.setItem('draft_intro', JSON.stringify({ phone: '0912345678', name: 'Mẫu', address }));
  await open('info-vat');
  await type('Email', 'mau@example.com');
  await tap('Xác nhận');
  expect(isVatOn()).toBe('true');

  await open('info-vat');
  await tap('Hủy');
  await tap('Tiếp tục');
  expect(isVatOn()).toBe('false');
});
