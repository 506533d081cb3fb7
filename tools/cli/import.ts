import { isOutage } from '../../server/platform/database/faults';
import { partsOf } from '../../server/platform/feature-parts';
import { readInputFile } from '../../server/platform/imports/input-file';
import {
  LARGEST_IMPORT,
  runImport,
  UnfinishedImport,
  type Stage,
} from '../../server/platform/imports/run-import';
import { OperatorError } from '../../server/platform/operator-error';
import { features } from '../../server/app';
import { uploadKinds } from '../../src/contract/staff-imports';
import { loadSettings } from '../settings/load-settings';
import { openStore } from './database';
import { DATABASE_OPTIONS, usageError, type Command } from './options';

const PROGRESS_EVERY_MS = 2000;

const STAGES: Record<Stage, (percent: number) => string> = {
  waiting: () => 'Waiting for another import to end…',
  checking: (percent) => `Checking the file: ${percent}%`,
  storing: (percent) => `The file is accepted. Storing it: ${percent}%`,
};

/** On stderr, and only once an import has taken a while. */
function progress() {
  let shownAt = performance.now();
  return (stage: Stage, share: number) => {
    if (performance.now() - shownAt < PROGRESS_EVERY_MS) return;
    shownAt = performance.now();
    console.error(STAGES[stage](Math.floor(share * 100)));
  };
}

/** The first Ctrl-C lets the import clear up, or finish what it has accepted. A second one kills it. */
function onInterrupt(): AbortSignal {
  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => stop.abort());
  return stop.signal;
}

export const importFile: Command = {
  takes: ['KIND', 'FILE'],
  options: [...DATABASE_OPTIONS, 'dry-run'],
  async run([kind = '', file = ''], options) {
    const importers = partsOf(features, 'importers');
    const kinds: string[] = uploadKinds((await loadSettings(options.config)).settings);
    if (!kinds.includes(kind.toLowerCase())) {
      const why = importers.has(kind.toLowerCase())
        ? ', since the setting areas leaves out what uses it'
        : '';
      throw usageError(`Cannot import "${kind}"${why}. The kinds are ${kinds.join(', ')}.`);
    }
    const bytes = await readInputFile(file, LARGEST_IMPORT);
    const { db, config, settings } = await openStore(options);
    try {
      const dryRun = options['dry-run'];
      const request = {
        kind: kind.toLowerCase(),
        bytes,
        importers,
        dryRun,
        onProgress: progress(),
        stopping: onInterrupt(),
      };
      const { summary, changes } = await runImport(request, { db, config, settings, now: Date.now() });
      if (dryRun) console.log('Dry run: nothing was stored. The import would report:');
      console.log([summary, ...changes].join('\n  '));
    } catch (error) {
      if (error instanceof UnfinishedImport || !(error instanceof OperatorError || isOutage(error)))
        throw error;
      throw new OperatorError(`${file}: nothing was imported.\n${(error as Error).message}`);
    } finally {
      await db.destroy();
    }
  },
};
