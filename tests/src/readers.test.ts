import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { environmentOf } from '../../src/config/environment';
import { displayDate, displayDateTime } from '../../src/format/display';
import { maskPhone } from '../../src/format/mask-phone';
import { roundDisplayPrice } from '../../src/format/price-rounding';
import { uuid } from '../../src/format/uuid';
import { readAnswer } from '../../src/http/answer';
import { ApiFailure } from '../../src/http/failure';
import { allowedUrl } from '../../src/links/allowed';
import { resolveDeepLink } from '../../src/shell/deep-link';
import { decodeJwt, isToken } from '../../src/session/jwt';
import { takeLinkToken } from '../../src/shell/link-token';
import { overrideBack } from '../../src/shell/back';
import { themeOf } from '../../src/shell/theme';
import { scrub } from '../../src/telemetry/scrub';
import { jwt } from '../support/fake-host';

const seeded = { seed: 2030, numRuns: 500 };

describe('JWTs', () => {
  test('are decoded as base64url and UTF-8', () => {
    const claims = { name: 'Nguyễn Thị Mẫu', marks: '???>>>~~~' };
    expect(jwt(claims)).toMatch(/_.*-|-.*_/);
    expect(decodeJwt(jwt(claims))).toEqual(claims);
  });
  test('any text gives claims or nothing', () => {
    const dotted = fc.array(fc.base64String()).map((parts) => parts.join('.'));
    fc.assert(
      fc.property(fc.oneof(fc.string({ unit: 'binary' }), dotted), (token) =>
        ['object', 'undefined'].includes(typeof decodeJwt(token)),
      ),
      seeded,
    );
  });
  test('100,000 characters are refused', () => {
    const token = jwt({ padding: 'x'.repeat(75_000) });
    expect([decodeJwt(token), isToken(token)]).toEqual([undefined, false]);
  });
  test('a line break cannot reach a header', () => expect(isToken('a\r\nX: b')).toBe(false));
});

test('any body gives an envelope or a coded failure', () => {
  const envelope = fc.dictionary(
    fc.constantFrom('status', 'statusCode', 'msg', 'detail', 'error'),
    fc.jsonValue(),
  );
  const bodies = fc.oneof(
    fc.string(),
    fc.json(),
    envelope.map((value) => JSON.stringify(value)),
    fc.constant('x'.repeat(100_000)),
  );
  fc.assert(
    fc.property(fc.constantFrom(200, 401, 500), bodies, (status, body) => {
      try {
        return typeof readAnswer(status, body).msg === 'string' && status === 200;
      } catch (error) {
        return error instanceof ApiFailure;
      }
    }),
    seeded,
  );
});

describe('links', () => {
  test.each([
    ['NAVIGATE_SCREEN', 'AUTOPAY_MANAGE', { to: 'screen', target: 'AUTOPAY_MANAGE' }],
    ['REDIRECT_LINK', '/blog?x=1', { to: 'browser', target: `${location.origin}/blog?x=1` }],
    ['REDIRECT_ROUTE', 'shop/cart', { to: 'route', target: '/shop/cart' }],
    ['OTHER', '/shop', undefined],
  ])('%s %s', (type_link, name_link, destination) =>
    expect(resolveDeepLink({ type_link, name_link })).toEqual(destination),
  );

  test.each([
    '@evil.example',
    '//evil.example',
    '/\\evil.example',
    '/\t/evil.example',
    '.evil.example',
    'javascript:alert(1)',
    'https://evil.example',
    '',
  ])('%j is refused', (name_link) => {
    for (const type_link of ['REDIRECT_LINK', 'REDIRECT_ROUTE'])
      expect(resolveDeepLink({ type_link, name_link })).toBeUndefined();
    expect(allowedUrl(name_link)).toBeUndefined();
  });

  test('a link token leaves the address bar, survives a reload and touches no other token', () => {
    history.replaceState(null, '', '/billing/1?token=a.b.c&x=1');
    expect([takeLinkToken(), location.search, takeLinkToken()]).toEqual(['a.b.c', '?x=1', 'a.b.c']);
    expect(sessionStorage.getItem('app_token')).toBeNull();
  });
});

test.each([
  ['localhost', 'local'],
  ['127.0.0.1', 'local'],
  ['test.example.com', 'staging'],
  ['test.example.com.evil.example', 'production'],
  ['localhost.example.com', 'production'],
])('%s is %s', (host, environment) => expect(environmentOf(host, ['test.example.com'])).toBe(environment));

test.each([
  ['6.9.9', 'default'],
  ['7.0.0', 'old'],
  ['7.4.10', 'old'],
  ['7.5.0', 'new'],
])('app %s has the %s theme', (version, theme) => expect(themeOf(version)).toBe(theme));

test.each([
  [{ to: '/a' }, 'home', 'home'],
  [{ to: '/a' }, 'previous', 'previous'],
  [{ to: '/a' }, 'webBack', { to: '/a' }],
  ['home', 'webBack', 'webBack'],
  ['home', 'nonsense', 'home'],
])('back %j with navigationType=%s is %j', (back, type, result) =>
  expect(overrideBack(back, type)).toEqual(result),
);

test.each([
  [14_000, 14_000],
  [200_000, 199_000],
  [214_000, 199_000],
  [214_001, 229_000],
  [39_000, 29_000],
  [64_000, 49_000],
  [89_000, 79_000],
  [89_001, 99_000],
])('a display price of %i is rounded to %i', (price, rounded) =>
  expect(roundDisplayPrice(price)).toBe(rounded),
);

test('phones are masked, and dates shown day first or as they came', () => {
  expect([maskPhone('0912345678'), maskPhone('091234567')]).toEqual(['0912345***', '-']);
  expect([
    displayDate('05/03/2031 00:00'),
    displayDateTime('2031-03-04T17:00:00Z'),
    displayDate('sắp tới'),
  ]).toEqual(['05/03/2031', '05/03/2031 00:00', 'sắp tới']);
});

test('reports lose phones, e-mails, tokens and queries', () => {
  expect(scrub('at /package?phone=1 for +84 912 345 678, a@x.vn, eyJhbG.e30.sig')).toBe(
    'at /package for *, * *',
  );
});

test('ids are version 4 UUIDs', () =>
  expect(uuid()).toMatch(/^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/));
