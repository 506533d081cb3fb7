import { screen } from '@testing-library/preact';
import { expect, test } from 'vitest';
import { httpError } from '../../support/fake-api';
import { dialogText, pass } from '../../support/open-page';
import { open, subscription } from './samples';

const WAITS = 'Gói đang chờ kích hoạt.';

test('a waiting account says so, outlasts a lost connection, and shows its expiry by itself', async () => {
  const { api } = await open('info-detail', { detail: subscription({ status: 1, expire: '' }) });
  await pass(3000);
  api.answers.detail = httpError(500);
  await pass(3000);
  expect([!!screen.queryByText(WAITS), screen.queryByText('Hết hạn'), !!dialogText()]).toEqual([
    true,
    null,
    false,
  ]);

  api.answers.detail = subscription({ status: 2 });
  await pass(3000);
  await screen.findByText('05/03/2030');
  expect(screen.queryByText(WAITS)).toBeNull();
  const asked = api.named('detail').length;
  await pass(30_000);
  expect(api.named('detail')).toHaveLength(asked);
});
