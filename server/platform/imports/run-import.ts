import { setImmediate as nextTurn, setTimeout as pause } from 'node:timers/promises';
import { OperatorError } from '../operator-error';
import type { Store } from '../services';
import { decodeText } from './decode-text';
import { advance, append, begin, drop, finishAbandoned, settle } from './journal';
import { Plan, type Importer, type Planning } from './plan';

const WAIT_MS = 250;
const SIGN_OF_LIFE_MS = 5000;

export type Stage = 'waiting' | 'checking' | 'storing';

interface ImportRequest {
  kind: string;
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
  // As bytes again, the text lies outside the heap.
  const plan = new Plan(Buffer.from(decodeText(bytes)), store, {
    ...planning,
    onRead: (share) => onProgress?.('checking', share),
  });
  try {
    const summary = await importer.plan(plan);
    plan.problems.throwIfAny();
    return { summary: [summary, ...plan.notes].join(' '), effects: plan.describe() };
  } finally {
    plan.problems.close();
  }
}

async function rehearse(request: ImportRequest, store: Store): Promise<string> {
  const { summary, effects } = await judge(request, store, {
    keep: () => Promise.resolve(),
    // Waits for the event loop, in which a signal is heard.
    carryOn: () => nextTurn().then(() => checkStop(request)),
  });
  return [
    'Dry run: nothing was stored. The file would make these changes:',
    ...effects,
    `It would report: ${summary}`,
  ].join('\n');
}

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
  const { summary } = await judge(request, store, {
    keep(change) {
      changes++;
      return append(store.db, id, change);
    },
    async carryOn() {
      await nextTurn();
      checkStop(request);
      if (performance.now() - touchedAt < SIGN_OF_LIFE_MS) return;
      touchedAt = performance.now();
      await advance(store.db, id, 'reading');
    },
  });
  return { summary, changes };
}

/** All or nothing, and one at a time. Says what it loaded. */
export async function runImport(request: ImportRequest, store: Store): Promise<string> {
  if (request.dryRun) return rehearse(request, store);
  const id = await awaitTurn(request, store);
  const slices = settle(store, id, request.importers);
  const { summary, changes } = await readIntoJournal(request, store, id).catch(async (error: unknown) => {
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
  return summary;
}
