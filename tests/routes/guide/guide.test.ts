import { expect, test } from 'vitest';
import { platformOf } from '../../../routes/guide/guide-text';

test.each([
  ['(iPhone; CPU iPhone OS 12_0 like Mac OS X)', 5, '', 'iOS'],
  ['(Linux; Android 8.0.0; wv)', 5, '', 'Android'],
  ['(Macintosh; Intel Mac OS X 10_15_7)', 0, '', 'Mac'],
  ['(Macintosh; Intel Mac OS X 10_15_7)', 5, '', 'iOS'],
  ['(Windows NT 10.0; Win64; x64)', 10, '', 'Windows'],
  ['MyApp/9.1', 5, 'android', 'Android'],
  ['MyApp/9.1', 5, 'iPadOS', 'iOS'],
])(
  '%s with %d touch points, which the app calls "%s", is first shown the steps for %s',
  (userAgent, maxTouchPoints, systemName, platform) => {
    expect(platformOf({ userAgent, maxTouchPoints } as Navigator, systemName)).toBe(platform);
  },
);
