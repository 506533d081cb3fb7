import { expect, it } from 'vitest';
import { browserslist } from '../../package.json';
import { cssProblems } from '../../tools/checks/css-floor.mjs';

it.each([
  'a { display: flex; gap: 8px }',
  'a { display: grid }',
  'a { width: clamp(1px, 2vw, 3px) }',
  'a { width: min(100%, 20rem) }',
  'a { aspect-ratio: 1 }',
  'a { inset: 0 }',
  'a { text-decoration: underline dotted }',
  'a { height: 100dvh }',
  'a { color: #11223344 }',
  ':where(a) { color: red }',
  'a:has(b) { color: red }',
  'a:focus-within { color: red }',
  'a:hover, a:focus-visible { color: red }',
  'a { padding-bottom: env(safe-area-inset-bottom) }',
  'a { --safe: 0px; --safe: env(safe-area-inset-bottom) }',
])('refuses %s', async (css) => {
  expect(await cssProblems(`\n${css}`, browserslist)).toEqual([{ line: 2, message: expect.any(String) }]);
});

it.each([
  ':root { --gap: 8px } a { display: flex; margin: var(--gap); position: sticky; min-width: 0; overflow: hidden }',
  'a { padding: 8px; padding-bottom: calc(8px + env(safe-area-inset-bottom)) }',
  '@supports (top: env(safe-area-inset-top)) { :root { --safe: env(safe-area-inset-top) } }',
  'a { text-decoration: none; touch-action: manipulation; scroll-padding: 64px 0 }',
  'a:focus-visible { outline: 2px solid }',
  '@media (prefers-reduced-motion: reduce) { a { animation: none } }',
])('accepts %s', async (css) => {
  expect(await cssProblems(css, browserslist)).toEqual([]);
});
