import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { SCREEN, SCREENSHOTS } from './catalogue.mjs';

const GAP = 12;

/**
 * Puts each screen's shots side by side, for the eye: engines draw text too differently for a pixel check.
 * @param {{ name: string }[]} engines
 */
export function writeComparisons(engines) {
  const columns = engines.filter(({ name }) => existsSync(join(SCREENSHOTS, name)));
  if (columns.length === 0) return;
  const folders = columns.map(({ name }) => join(SCREENSHOTS, name));
  for (const file of new Set(folders.flatMap((folder) => readdirSync(folder)))) {
    const sheet = new PNG({ width: (SCREEN.width + GAP) * folders.length - GAP, height: SCREEN.height });
    folders.forEach((folder, column) => {
      if (!existsSync(join(folder, file))) return;
      const shot = PNG.sync.read(readFileSync(join(folder, file)));
      PNG.bitblt(shot, sheet, 0, 0, SCREEN.width, SCREEN.height, column * (SCREEN.width + GAP), 0);
    });
    writeFileSync(join(SCREENSHOTS, file), PNG.sync.write(sheet, { filterType: 2, deflateLevel: 3 }));
  }
  console.log(
    `${SCREENSHOTS}/ shows each screen on ${columns.map(({ name }) => name).join(', ')}, left to right.`,
  );
}
