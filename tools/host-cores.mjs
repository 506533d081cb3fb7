// The cores in hosts/, each compiled with the stage on which the tests run it.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { cacheFolder, installConda, installDebian } from './system-packages.mjs';

/** Android's own org.json, which every phone has. */
const JSON_JAR = '/usr/share/java/com.android.json.jar';

/**
 * @typedef {object} Core
 * @property {string} spec The compiler, from conda-forge.
 * @property {string[]} debian
 * @property {string[]} sources The stage comes last.
 * @property {string} extension
 * @property {(output: string, sources: string[]) => string[]} build
 * @property {(output: string) => string[]} run
 */

/** @type {Record<'kotlin' | 'dart', Core>} */
const CORES = {
  kotlin: {
    spec: 'kotlin=2.3',
    debian: ['libandroid-json-java'],
    sources: ['hosts/android/Bridge.kt', 'hosts/android/Payments.kt', 'tests/hosts/stages/Stage.kt'],
    extension: 'jar',
    build: (output, sources) => [
      'kotlinc',
      ...sources,
      '-Werror',
      '-cp',
      JSON_JAR,
      '-include-runtime',
      '-d',
      output,
    ],
    run: (output) => ['java', '-cp', output + delimiter + JSON_JAR, 'telco.webview.StageKt'],
  },
  dart: {
    spec: 'dart-sdk=3.12',
    debian: [],
    sources: [
      'hosts/flutter/bridge.dart',
      'hosts/flutter/gateway_payments.dart',
      'tests/hosts/stages/stage.dart',
    ],
    extension: 'dill',
    build: (output, sources) => [
      'dart',
      '--suppress-analytics',
      'compile',
      'kernel',
      '-o',
      output,
      ...sources.slice(-1),
    ],
    run: (output) => ['dart', output],
  },
};

export const CORE_NAMES = /** @type {(keyof typeof CORES)[]} */ (Object.keys(CORES));

/** @param {Core} core */
function locate({ spec, sources, extension }) {
  const folder = cacheFolder(spec.replace('=', '-'));
  const hash = createHash('sha256').update(spec);
  for (const source of sources) hash.update(readFileSync(source));
  const env = {
    ...process.env,
    PATH: join(folder, 'bin') + delimiter + process.env.PATH,
    CONDA_PREFIX: folder,
    JAVA_HOME: '',
  };
  return {
    folder,
    env,
    output: join(cacheFolder('host-cores'), `${hash.digest('hex').slice(0, 16)}.${extension}`),
  };
}

/**
 * Installs its compiler and compiles it, unless these very sources have been compiled before.
 * @param {keyof typeof CORES} name
 */
export function buildCore(name) {
  const core = CORES[name];
  const { folder, env, output } = locate(core);
  installDebian(core.debian);
  installConda(folder, core.spec);
  if (existsSync(output)) return;
  console.log(`Compiling the ${name} core…`);
  mkdirSync(cacheFolder('host-cores'), { recursive: true });
  const unfinished = `${output}.${process.pid}.${core.extension}`;
  const [command = '', ...args] = core.build(unfinished, core.sources);
  execFileSync(command, args, { stdio: 'inherit', env });
  renameSync(unfinished, output);
}

/** @param {keyof typeof CORES} name */
export function coreCommand(name) {
  const { env, output } = locate(CORES[name]);
  const [command = '', ...args] = CORES[name].run(output);
  return { command, args, env };
}
