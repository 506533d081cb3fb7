// Compiles the pages again, with an operator's own areas among ours. Only this path needs a compiler.
import { readdirSync, readFileSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { gzipSync } from 'node:zlib';
import { build, mergeConfig, type Rolldown } from 'vite';
import { OperatorError } from '../../server/platform/operator-error';
import type { Settings } from '../../src/contract/settings';
import { cssProblems } from '../checks/css-floor.mjs';
import type { PagesBundle } from '../pages/bundle';
import { pagesConfig } from '../pages/config';
import { sourceFile, type Sources } from '../pages/sources';
import { closureOf, defineScript, shellChunks } from '../site/chunk-files';
import { scriptProblems } from './check-scripts';
import { ownRoutes } from './own-routes';
import { ourPackage } from './packages';

const DEFAULT_BUDGET_KB = 12;

async function styleProblems(sources: Required<Sources>): Promise<string[]> {
  const { browserslist = [] } = ourPackage();
  const sheets = sources.own.areas.flatMap((area) =>
    readdirSync(sourceFile(sources, `areas/${area}`), { recursive: true, encoding: 'utf8' })
      .filter((name) => name.endsWith('.css'))
      .map((name) => `areas/${area}/${name}`),
  );
  const found = sheets.map((name) =>
    cssProblems(readFileSync(sourceFile(sources, name), 'utf8'), browserslist).then(
      (problems) => problems.map(({ line, message }) => `${name}:${line} Chromium 56 or iOS 12: ${message}.`),
      (error: unknown) => [(error as Error).message.replace('<css input>', name)],
    ),
  );
  return (await Promise.all(found)).flat();
}

async function compile(sources: Sources): Promise<PagesBundle> {
  // A shell's own NODE_ENV must not change what is built.
  process.env.NODE_ENV = 'production';
  const inMemory = { configFile: false, logLevel: 'silent', build: { write: false } };
  const built = await build(mergeConfig(pagesConfig(sources, 'build'), inMemory)).catch((error: unknown) => {
    const report = stripVTControlCharacters((error as Error).message);
    throw new OperatorError(report.replace(/\n\s+at .*/g, ''));
  });
  const files = ([built].flat() as Rolldown.RolldownOutput[]).flatMap(({ output }) => output);
  const pages = files.find(({ fileName }) => fileName === 'pages.json') as Rolldown.OutputAsset;
  return JSON.parse(String(pages.source)) as PagesBundle;
}

/** An area weighs the most that one of its pages or lazy files adds to the shell. */
function weigh(bundle: PagesBundle, area: string) {
  const set = bundle.routes.find((entry) => entry.area === area && entry.budget)?.budget;
  const budget = set ?? DEFAULT_BUDGET_KB;
  const shell = Object.values(shellChunks(bundle)).flat();
  const scripts = Object.keys(bundle.chunks)
    .filter((id) => id.startsWith(`${area}.`))
    .map((id) => defineScript(bundle, closureOf(bundle, id, shell)));
  const size = Math.max(...scripts.map((script) => gzipSync(script, { level: 9 }).length)) / 1000;
  const line = `areas/${area} is ${size.toFixed(1)} kB gzipped, and its budget is ${budget} kB.`;
  if (size > budget)
    throw new OperatorError(
      `${line} Load a part with import(), or raise "budget" in its routes.json on purpose.`,
    );
  return line;
}

/** It throws all that is wrong with the operator's areas, so that no site is written from them. */
export async function compileWithOwnAreas(sources: Required<Sources>, settings: Settings) {
  const routes = ownRoutes(sources, settings);
  const problems = [...scriptProblems(sources, routes), ...(await styleProblems(sources))];
  if (problems.length) throw new OperatorError(['Your areas need correcting:', ...problems].join('\n  '));
  const bundle = await compile(sources);
  for (const area of sources.own.areas) console.error(weigh(bundle, area));
  return bundle;
}
