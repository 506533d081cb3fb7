import { expect, test } from 'vitest';
import { apiLocations } from '../../tools/cli/nginx-api';
import { checkSettings } from '../../tools/settings/check-settings';

const API = 'https://api.example.com';
const configFor = (file: object, origin = API) => apiLocations(origin, checkSettings(file).settings);

test('nginx forwards the paths that the settings name, and no full address', () => {
  const config = configFor({
    api: { auth: '/id', survey: '/id', ocr: 'https://ocr.example.com/read' },
    calls: { 'purchase.listPackages': { path: '/v2/packages' } },
  });
  expect(config.match(/(?<=^location ).*(?= \{)/gm)).toEqual([
    ...['/id', '/api/shopping', '/api/shopping-v2', '/api/billing', '/api/gateway', '/api/ctv'].map(
      (path) => `^~ "${path}/"`,
    ),
    '= "/v2/packages"',
  ]);
});

test('the certificate of an https API is checked', () => {
  expect(configFor({})).toContain('proxy_ssl_verify on;');
  expect(configFor({}, 'http://10.0.0.5:8080')).not.toContain('proxy_ssl');
});

test('pages that would go round nginx are refused', () => {
  expect(() => configFor({ environments: { production: { api: API } } })).toThrow(
    'Empty environments.production.api',
  );
});
