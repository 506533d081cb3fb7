import { expect, it } from 'vitest';
import { groupRoutes } from '../../simulator/state/route-links';

it('links every route that opens without an id, and marks those that need a token', () => {
  const routes = [
    '/shop',
    '/shop/cart',
    '/shop/product/:id',
    '/test/:code?',
    '/billing/:code?',
    '/incident/:id',
    '/preload',
  ];
  expect(groupRoutes(routes)).toMatchObject([
    ['shop', [{ path: '/shop' }, { path: '/shop/cart' }]],
    ['Opened from a link', [{ kind: 'slip' }, { kind: 'incident' }]],
    ['Single pages', [{ path: '/test' }]],
  ]);
});
