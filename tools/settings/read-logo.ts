import { readInputFile } from '../../server/platform/imports/input-file';
import { OperatorError } from '../../server/platform/operator-error';

/** Two seconds of a slow connection. */
const LARGEST = 100_000;
const LARGEST_TO_READ = 1024 * 1024;

/** By how the file begins. WebP is left out, since iOS 12 cannot show it. */
const KINDS: [RegExp, string][] = [
  [/^\x89PNG/, 'image/png'],
  [/^\xff\xd8\xff/, 'image/jpeg'],
  [/<svg\s[^>]*xmlns=["']http:\/\/www\.w3\.org\/2000\/svg/, 'image/svg+xml'],
];

async function asDataUrl(file: string): Promise<string> {
  const bytes = Buffer.from(await readInputFile(file, LARGEST_TO_READ));
  if (bytes.length > LARGEST) throw new Error(`${file} has ${Math.ceil(bytes.length / 1000)} kB.`);
  const content = bytes.toString('latin1');
  const [, type] = KINDS.find(([start]) => start.test(content)) ?? [];
  if (!type) throw new Error(`${file} is none of these. An SVG needs its xmlns attribute.`);
  // Opened by its own address, it would run on the pages' origin, where the tokens are.
  if (type.includes('svg') && /<(\w+:)?(script|foreignObject)|\son[a-z]+\s*=|javascript:/i.test(content))
    throw new Error(`${file} holds a script or a page. Export it as a plain picture.`);
  return `data:${type};base64,${bytes.toString('base64')}`;
}

export const readLogo = (file: string) =>
  asDataUrl(file).catch((error: unknown) => {
    const wanted = `an SVG, PNG or JPEG of at most ${LARGEST / 1000} kB, relative to the settings file`;
    throw new OperatorError(`brand.logo must name ${wanted}. ${(error as Error).message}`);
  });
