import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join, relative, resolve } from 'node:path';
import { parseJsonFile } from '../../server/platform/imports/json-file';
import { OperatorError } from '../../server/platform/operator-error';
import { isRecord } from '../../src/contract/json';
import { nameProblem, routeProblem } from '../areas/own-routes';
import { FOR_TESTS, lacking, rangeOf, requirePackages, type PackageJson } from '../areas/packages';
import { readRouteTable } from '../pages/route-table';
import { loadSettings, readText } from '../settings/load-settings';
import { usageError, type Command } from './options';
import { builtPath } from './package-files';

const STARTER = builtPath('../examples/starter');
/** What `npm init` writes, which is no test of the operator's. */
const NO_TEST = 'no test specified';

const shown = (path: string) => relative('.', path);

/** `save` keeps the file's own indentation. */
async function openJson(file: string) {
  const text = await readText(file);
  const json = parseJsonFile(text, file);
  if (!isRecord(json)) throw new OperatorError(`${file} must hold a JSON object.`);
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  return { json, save: (changed: object) => writeFile(file, `${JSON.stringify(changed, null, indent)}\n`) };
}

async function writeArea(folder: string, name: string) {
  await mkdir(folder, { recursive: true });
  for (const file of await readdir(STARTER)) {
    const text = await readFile(join(STARTER, file), 'utf8');
    await writeFile(join(folder, file), text.replaceAll('starter', name));
  }
  const tsconfig = join(folder, '../tsconfig.json');
  if (!existsSync(tsconfig)) await writeFile(tsconfig, '{ "extends": "telco-webview/tsconfig.json" }\n');
}

const commandFor = (name: string, config?: string) =>
  `telco-webview ${name}${config ? ` --config ${/\s/.test(config) ? `"${config}"` : config}` : ''}`;

/** Nothing that the operator has chosen is replaced. */
function withAreaTools(own: PackageJson, config?: string): PackageJson {
  const scripts = { ...own.scripts };
  for (const name of ['dev', 'build', 'test']) {
    if (scripts[name]?.includes(NO_TEST) ?? true) scripts[name] = commandFor(name, config);
  }
  const added = FOR_TESTS.filter((name) => !own.dependencies?.[name]).map(
    (name) => [name, rangeOf(name)] as const,
  );
  const sorted = Object.entries({ ...Object.fromEntries(added), ...own.devDependencies }).sort();
  return { ...own, scripts, devDependencies: Object.fromEntries(sorted) };
}

function install() {
  if (!lacking(FOR_TESTS).length) return;
  if (!existsSync('package-lock.json')) return console.log('Install them now, with your package manager.');
  console.log('Installing them with npm…');
  const { status } = spawnSync('npm install --include=dev --no-audit --no-fund', {
    shell: true,
    stdio: 'inherit',
  });
  if (status !== 0) throw new OperatorError('The area is written, but "npm install" failed. Run it again.');
  requirePackages(FOR_TESTS);
}

export const newArea: Command = {
  takes: ['area', 'NAME'],
  options: ['config'],
  async run([kind, name = ''], options) {
    if (kind !== 'area') throw usageError('The form is: telco-webview new area NAME.');
    if (!existsSync('package.json'))
      throw new OperatorError(
        'Run this in the folder in which you installed telco-webview: it has a package.json.',
      );
    const config = options.config || (existsSync('settings.json') ? 'settings.json' : undefined);
    const { settings, own } = await loadSettings(config);
    const root = builtPath('..');
    const folder = resolve(dirname(config ?? '.'), 'areas', name);
    const problem =
      nameProblem(root, name) ??
      (existsSync(folder) ? `${shown(folder)} is there already.` : undefined) ??
      routeProblem(`/${name}`, readRouteTable(root, own), settings);
    if (problem) throw new OperatorError(`${problem} Choose another name.`);
    const manifest = await openJson('package.json');
    const settingsFile = config ? await openJson(config) : undefined;

    await writeArea(folder, name);
    console.log(`Wrote ${shown(folder)}, whose page is /${name}.`);
    if (Array.isArray(settingsFile?.json.areas)) {
      await settingsFile.save({
        ...settingsFile.json,
        areas: [...(settingsFile.json.areas as string[]), name],
      });
      console.log(`Added "${name}" to areas in ${config ?? ''}.`);
    }
    const changed = withAreaTools(manifest.json, config);
    await manifest.save(changed);
    console.log('package.json now has the scripts and the packages that an area needs.');
    install();
    const dev = commandFor('dev', config);
    console.log(`Next: ${changed.scripts?.dev === dev ? 'npm run dev' : `npx ${dev}`}`);
  },
};
