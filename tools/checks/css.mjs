// Checks the pages' style sheets, or the files named, against `browserslist` in package.json.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cssProblems } from './css-floor.mjs';

const { browserslist } = JSON.parse(readFileSync('package.json', 'utf8'));
const named = process.argv.slice(2);
const files = named.length
  ? named
  : ['src', 'routes']
      .filter((folder) => existsSync(folder))
      .flatMap((folder) =>
        readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file)),
      )
      .filter((file) => file.endsWith('.css'));

for (const file of files) {
  for (const { line, message } of await cssProblems(readFileSync(file, 'utf8'), browserslist)) {
    console.error(`${file}:${line} ${message}`);
    process.exitCode = 1;
  }
}
