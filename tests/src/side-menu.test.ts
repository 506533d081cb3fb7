import { expect, test } from 'vitest';
import { defaultSettings } from '../../src/contract/default-settings';
import { menuSections } from '../../src/side-menu/entries';

const entry = (id, menu, names = {}) =>
  menuSections({ ...defaultSettings, menu, names: { ...defaultSettings.names, ...names } })
    .flat()
    .find((candidate) => candidate.id === id);

test.each([
  ['blog', { blog: false }, undefined],
  ['blog', { blog: 'https://example.com/blog' }, { to: 'https://example.com/blog' }],
  ['logout', { logout: '/contact' }, { to: '/contact' }],
  ['entertainment', { tv: false, game: '/contact' }, { nested: [{ id: 'game', to: '/contact' }] }],
  ['entertainment', { tv: false, game: false }, undefined],
  ['entertainment', { entertainment: '/contact' }, { to: '/contact', nested: undefined }],
])('%s under the setting %j', (id, menu, expected) => {
  expect({ found: entry(id, menu) }).toMatchObject({ found: expected });
});

test('the services stand in their order, and logout comes last', () => {
  const sections = menuSections(defaultSettings).map((section) => section.map(({ id }) => id));
  expect([sections[0], sections.at(-1).at(-1)]).toEqual([
    [
      'commission-home',
      'it-service',
      'commission-home-service',
      'blog',
      'datlich',
      'lichsu',
      'contact',
      'campaign',
    ],
    'logout',
  ]);
});

test("entries follow the operator's names", () => {
  expect(entry('campaign', {}, { shop: 'cho' }).to).toBe('/cho?collection=csgiaoduc');
});
