import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const pages = readdirSync('docs', { recursive: true })
  .filter((name) => name.endsWith('.md'))
  .map((name) => join('docs', name));

const anchorsOf = (file) =>
  Array.from(readFileSync(file, 'utf8').matchAll(/^#+ (.*)$/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, '')
      .replaceAll(' ', '-'),
  );

test.each(['README.md', ...pages])('every link of %s leads somewhere', (page) => {
  const links = Array.from(
    readFileSync(page, 'utf8').matchAll(/\]\((?!https?:)([^)]+)\)/g),
    ([, link]) => link,
  );
  const dead = links.filter((link) => {
    const [path, anchor] = link.split('#');
    const file = path ? join(dirname(page), path) : page;
    return !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor));
  });
  expect(dead).toEqual([]);
});
