import { expect, test } from 'vitest';
import { platformOf } from '../../../routes/guide/guide-text';

test.each([
  ['(iPhone; CPU iPhone OS 12_0 like Mac OS X)', 'iOS'],
  ['(Linux; Android 8.0.0; wv)', 'Android'],
  ['(Macintosh; Intel Mac OS X 10_15_7)', 'Mac'],
  ['(Windows NT 10.0; Win64; x64)', 'Windows'],
])('%s is first shown the steps for %s', (userAgent, platform) => {
  expect(platformOf(userAgent)).toBe(platform);
});
