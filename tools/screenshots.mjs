// `npm run screenshots` captures every screen in every state into screenshots/, and fails on a fault of layout.
// `npm run screenshots -- shop care` takes the tours whose names hold those words, and
// `npm run screenshots -- --readme` redoes the pictures in docs/images.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { ensureChromium } from './browser.mjs';
import { ensureInstalled } from './ensure-installed.mjs';

/** @param {string[]} args @param {string} failure */
function run(args, failure) {
  if (spawnSync(process.execPath, args, { stdio: 'inherit' }).status !== 0) throw new Error(failure);
}

try {
  const { values, positionals } = parseArgs({
    options: { readme: { type: 'boolean' } },
    allowPositionals: true,
  });
  if (positionals.some((name) => !/^[a-z-]+$/.test(name)))
    throw new Error('Name tours as tests/screens/tours does, such as "shop".');
  process.chdir(fileURLToPath(new URL('..', import.meta.url)));
  ensureInstalled();
  process.env.CHROMIUM_PATH = ensureChromium();
  run(['tools/build.mjs'], 'The build failed.');
  const titles = values.readme ? 'README picture' : `screens of .*(${positionals.join('|')})`;
  run(
    ['node_modules/@playwright/test/cli.js', 'test', '--config', 'tests/screens', '--grep', titles],
    'Not every picture was taken: see above.',
  );
  console.log(values.readme ? 'The pictures are in docs/images.' : 'Open screenshots/index.html.');
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
