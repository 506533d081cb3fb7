import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** This code runs as build/cli.js, beside the rest of the build. */
export const builtPath = (name: string) => join(dirname(fileURLToPath(import.meta.url)), name);

export const readBuiltJson = async <T>(name: string) =>
  JSON.parse(await readFile(builtPath(name), 'utf8')) as T;
