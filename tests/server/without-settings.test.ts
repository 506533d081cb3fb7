import { expect, test } from 'vitest';
import { renderLetter } from '../../server/platform/outbox/letter';
import { defaultSettings } from '../../src/contract/default-settings';
import { PAYMENTS } from './gateway-steps';
import { useApi } from './harness';

const api = useApi({ settings: defaultSettings });
const LETTER = { to: 'mau@example.com', title: 'Biên nhận', body: '', facts: [] };

test.each([
  ['mail', async () => JSON.stringify(await renderLetter(LETTER, defaultSettings))],
  ['the page after a gateway', async () => (await api.app.request(`${PAYMENTS}/return`)).text()],
])('with no hotline, %s names customer care and no sample', async (_name, read) => {
  const text = await read();
  expect(text).toMatch(/liên hệ (<b>)?bộ phận chăm sóc khách hàng/);
  expect(text).not.toMatch(/1900 0000|Telco/);
});
