import { setTimeout as pause } from 'node:timers/promises';
import type { ImportReport } from '../../../src/contract/staff-imports';
import { giveWay } from '../give-way';
import { OperatorError } from '../operator-error';
import type { Store } from '../services';
import { normalised } from './header';
import { advance, append, begin, drop, finishAbandoned, settle } from './journal';
import { Plan, type Importer, type Planning } from './plan';

export const LARGEST_IMPORT = 50 * 1024 * 1024;

const WAIT_MS = 250;
const SIGN_OF_LIFE_MS = 5000;

export type Stage = 'waiting' | 'checking' | 'storing';

interface ImportRequest {
  kind: string;
  /** CSV or .xlsx, whatever the file's name. */
  bytes: Uint8Array;
  /** Every kind's, since an unfinished import of another is finished first. */
  importers: Map<string, Importer>;
  dryRun?: boolean;
  onProgress?: (stage: Stage, share: number) => void;
  /** Heeded until the file has been accepted. */
  stopping?: AbortSignal;
}

/** Unlike any other fault, this one comes after the file has been accepted. */
export class UnfinishedImport extends OperatorError {}

function checkStop({ stopping }: ImportRequest) {
  if (stopping?.aborted) throw new OperatorError('  It was stopped.');
}

async function judge(request: ImportRequest, store: Store, planning: Omit<Planning, 'onRead'>) {
  const { kind, bytes, importers, onProgress } = request;
  const importer = importers.get(kind);
  if (!importer) throw new Error(`No feature imports ${kind}`);
  const plan = new Plan(normalised(bytes), store, {
    ...planning,
    onRead: (share) => onProgress?.('checking', share),
  });
  try {
    const summary = await importer.plan(plan);
    plan.problems.throwIfAny();
    return {
      summary: [summary, ...plan.notes].join(summary.includes('\n') ? '\n' : ' '),
      changes: plan.describe(),
      findings: plan.findings.length ? plan.findings : plan.tally(),
    };
  } finally {
    plan.problems.close();
  }
}

const rehearse = (request: ImportRequest, store: Store) =>
  judge(request, store, {
    keep: () => Promise.resolve(),
    // Waits for the event loop, in which a signal is heard.
    carryOn: () => giveWay().then(() => checkStop(request)),
  });

async function awaitTurn(request: ImportRequest, store: Store): Promise<string> {
  for (;;) {
    await finishAbandoned(store, request.importers);
    const id = await begin(store.db, request.kind);
    if (id) return id;
    request.onProgress?.('waiting', 0);
    await pause(WAIT_MS);
    checkStop(request);
  }
}

async function readIntoJournal(request: ImportRequest, store: Store, id: string) {
  let [changes, touchedAt] = [0, performance.now()];
  const report = await judge(request, store, {
    keep(change) {
      changes++;
      return append(store.db, id, change);
    },
    async carryOn() {
      await giveWay();
      checkStop(request);
      if (performance.now() - touchedAt < SIGN_OF_LIFE_MS) return;
      touchedAt = performance.now();
      await advance(store.db, id, 'reading');
    },
  });
  return { report, changes };
}

/** All or nothing, and one at a time. A file that is refused throws an `OperatorError` that lists its mistakes. */
export async function runImport(request: ImportRequest, store: Store): Promise<ImportReport> {
  if (request.bytes.length > LARGEST_IMPORT)
    throw new OperatorError(`  The file is larger than the limit of ${LARGEST_IMPORT / 1024 / 1024} MB.`);
  if (request.dryRun) return rehearse(request, store);
  const id = await awaitTurn(request, store);
  const slices = settle(store, id, request.importers);
  const { report, changes } = await readIntoJournal(request, store, id).catch(async (error: unknown) => {
    try {
      await drop(store.db, id);
      while (!(await slices.next()).done);
    } catch {
      // The first fault says more, and the server or the next import clears up.
    }
    throw error;
  });
  await advance(store.db, id, 'accepted');
  try {
    let stored = 0;
    for await (const count of slices) request.onProgress?.('storing', (stored += count) / (changes || 1));
  } catch (error) {
    throw new UnfinishedImport(
      `The file was accepted, but storing it broke off: ${(error as Error).message}. Once that is mended, the server or the next import stores the rest.`,
    );
  }
  return report;
}
